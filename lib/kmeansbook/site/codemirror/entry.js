// The parts of CodeMirror that book/static/exercises/editor.js uses. The build bundles them into one script.
// After changing a version in deno.json, run `deno install --lockfile-only` here to write deno.lock again.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory, undo } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

globalThis.kbCodeMirror = {
  EditorState, EditorView, bracketMatching, classHighlighter, defaultKeymap, history, historyKeymap, indentLess,
  indentMore, indentOnInput, indentUnit, isolateHistory, keymap, lineNumbers, pythonLanguage, syntaxHighlighting, undo,
};
