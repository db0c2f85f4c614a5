// A class's files and their verdicts, and what they add up to.

const EXERCISES = globalThis.kbExercises.chapters.flatMap((chapter) => chapter.exercises).filter(({ name }) => name);
const MOST_LETTERS = 30000; // a workbook's cell holds little more

export const OUTCOMES = {
  correct: { sign: "✓", words: "correct" },
  wrong: { sign: "✗", words: "wrong result" },
  error: { sign: "!", words: "error" },
  stopped: { sign: "∞", words: "never ends" },
  unsolved: { sign: "○", words: "returns nothing" },
};

export const countCorrect = (answers) => [...answers].filter((answer) => answer?.verdict?.outcome === "correct").length;
export const titleOf = ({ number, title }) => `Exercise ${number}: ${title}`;

export class Markbook {
  /** One for each file: {file, student, notes, answers}. `answers` maps an exercise's name to {code, verdict}. */
  rows = [];

  add({ file, student, answers, notes }) {
    const taken = new Set(this.rows.map((row) => row.file));
    let label = file;
    for (let count = 2; taken.has(label); count++) label = `${file} (${count})`;
    const known = EXERCISES.filter(({ name }) => name in answers).map(({ name }) => [name, { code: answers[name] }]);
    const contents = JSON.stringify([student, known]);
    const twin = known.length > 0 && this.rows.find((row) => row.contents === contents);
    if (twin) notes.push(`It has the same answers as ${twin.file}.`);
    this.rows.push({ file: label, student, notes, answers: new Map(known), contents });
  }

  /** Those that anyone has answered, in the book's order. */
  get exercises() {
    return EXERCISES.filter(({ name }) => this.rows.some((row) => row.answers.has(name)));
  }

  /** Answers to one exercise that went wrong in one way, the largest group first: {exercise, kind, rows}. */
  get mistakes() {
    const groups = this.exercises.flatMap((exercise) => {
      const verdictIn = (row) => row.answers.get(exercise.name)?.verdict;
      const failed = this.rows.filter((row) => verdictIn(row) && verdictIn(row).outcome !== "correct");
      return [...Map.groupBy(failed, (row) => verdictIn(row).kind)].map(([kind, rows]) => ({ exercise, kind, rows }));
    });
    return groups.sort((a, b) => b.rows.length - a.rows.length);
  }

  /** The workbook's sheets by name, each with its headings first. */
  get sheets() {
    const { rows, exercises, mistakes } = this;
    const fitted = (text) => (text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS)}… and more` : text);
    const sheet = (headings, lines) => [headings, ...lines.map((line) => line.map((cell) => (cell.length ? fitted(cell) : cell)))];
    const marksOf = ({ student, file, notes, answers }) => [
      student, file, countCorrect(answers.values()), answers.size,
      ...exercises.map(({ name }) => (answers.has(name) ? countCorrect([answers.get(name)]) : "")),
      notes.join(" "),
    ];
    const answersOf = ({ student, file, answers }) =>
      exercises.filter(({ name }) => answers.has(name)).map(({ name, number }) => {
        const { code, verdict } = answers.get(name);
        return [student, file, number, OUTCOMES[verdict.outcome].words, verdict.message, code ?? ""];
      });
    return {
      marks: sheet(["Student", "File", "Correct", "Answered", ...exercises.map(({ number }) => number), "Notes"], rows.map(marksOf)),
      mistakes: sheet(
        ["Exercise", "Students", "Mistake", "Who"],
        mistakes.map(({ exercise, kind, rows }) => [titleOf(exercise), rows.length, kind, rows.map((row) => row.student || row.file).join("; ")]),
      ),
      answers: sheet(["Student", "File", "Exercise", "Outcome", "Message", "Code"], rows.flatMap(answersOf)),
    };
  }
}
