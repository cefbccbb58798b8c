/* global katex */
/* exported typeset */

/** Macros are expanded, within limits, before TeX gets here: KaTeX must define none of its own. */
const DEFINERS = "def gdef edef xdef let futurelet global long newcommand renewcommand providecommand".split(" ");

/**
 * @param {string} tex
 * @param {boolean} display
 * @param {string} unknown commands to set as their names, separated by spaces
 * @returns {string} MathML, or what is wrong with the formula
 */
function typeset(tex, display, unknown) {
  /** @type {Record<string, string>} */
  const macros = {
    "\\mbox": "\\text",
    "\\t": "\\texttt",
    "\\emph": "\\textit",
    "\\textsc": "\\text",
    "\\ensuremath": "\\relax",
    "\\label": "\\@secondoftwo{#1}{}",
    "\\eqref": "\\text{(#1)}",
    "\\mathds": "\\mathbb",
    "\\mathbbm": "\\mathbb",
  };
  DEFINERS.forEach((name) => (macros["\\" + name] = "\\relax"));
  unknown.split(" ").forEach((name) => (macros[name] = "\\operatorname{" + name.slice(1) + "}"));
  try {
    return katex.renderToString(tex, {
      output: "mathml",
      displayMode: display,
      strict: "ignore",
      trust: false,
      maxSize: 20,
      macros: macros,
    });
  } catch (error) {
    return String(error.message).replace("KaTeX parse error: ", "").replace(/ at (position \d+|end of input):[^]*/, "");
  }
}
