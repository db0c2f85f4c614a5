// The worker that reads the files and writes the workbook. No student's code ever runs in it.
const { UNREADABLE } = await import("../bringing.js");
const { loadPython } = await import("../load-python.js");

const MOST_MB = 200;
let clerk;

export const jobs = {
  async start(wheels) {
    const pyodide = await loadPython(wheels, ["kmeansbook.zip", "lab.zip"]);
    pyodide.runPython(`
      import json
      from kmeansbook.teach.my_answers import read_handed_in
      from kmeansbook.teach.tables.writing import grids_to_xlsx

      def read(name, content):
          return json.dumps(read_handed_in(name, content.to_bytes()), default=vars)

      def write(sheets):
          return grids_to_xlsx(json.loads(sheets))
    `);
    clerk = pyodide.pyimport("__main__");
  },

  /** A list of {file, student, answers, notes}: several, for a zip. */
  async read(file) {
    const refused = (why) => [{ file: file.name, student: "", answers: {}, notes: [why] }];
    if (file.size > MOST_MB * 1e6) return refused(`The file is over ${MOST_MB} MB. Bring only the answers.`);
    const content = await file.arrayBuffer().catch(() => undefined);
    return content ? JSON.parse(clerk.read(file.name, content)) : refused(`${UNREADABLE} Zip a folder first.`);
  },

  write(sheets) {
    const made = clerk.write(JSON.stringify(sheets));
    const content = made.toJs();
    made.destroy();
    return content;
  },
};
