import type { Point } from "../../../board/board.ts";
import type { Figure, Pen, Shape } from "../../view/figure/figure.ts";
import { rounded } from "../../view/figure/svg.ts";

/** TikZ takes time that grows with the square of a path's length. */
const MOST_POINTS_IN_A_PATH = 100;

const COMMANDS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "'": "\\textquotesingle{}",
  "`": "\\textasciigrave{}",
  '"': "{\\char34}",
  "−": "$-$",
  "∞": "$\\infty$",
};

/** All but what pdfLaTeX's T1 encoding has, and the signs above. */
const FOREIGN = /[^ -~\u00a1-\u0125\u0128-\u0137\u0139-\u013e\u0141-\u0148\u014a-\u0165\u0168-\u017eȘșȚț–—‘’“”„…€−∞]/gu;

export interface Tikz {
  readonly source: string;
  /** The characters that pdfLaTeX will print as their code points. */
  readonly foreign: readonly string[];
}

/** A document of one page, cut to the figure. Its `tikzpicture` stands alone, to be copied into another. */
export function tikzOf({ box, shapes }: Figure, title: string): Tikz {
  const colours = new Map<string, string>();
  const named = (colour: string): string => {
    if (!colours.has(colour)) colours.set(colour, `pf${colours.size}`);
    return colours.get(colour) as string;
  };
  const commands = shapes.flatMap((shape) => commandsOf(shape, named));
  const foreign = [
    ...new Set(shapes.flatMap((shape) => (shape.is === "text" && plain(shape.text).match(FOREIGN)) || [])),
  ];
  const [width, height] = [box.right - box.left, box.bottom - box.top].map((side) => Math.ceil(side) + 1);
  const source = [
    `% ${plain(title).replaceAll("^", " ")}`,
    "% Compile this file as it is, or copy the tikzpicture into a document that loads tikz.",
    "\\documentclass{article}",
    "\\usepackage{iftex}",
    "\\ifPDFTeX",
    "  \\usepackage[T1]{fontenc}",
    "  \\IfFileExists{lmodern.sty}{\\usepackage{lmodern}}{}",
    ...foreign.map(codeOf).map((code) => `  \\DeclareUnicodeCharacter{${code}}{[U+${code}]}`),
    "\\fi",
    "\\usepackage{tikz}",
    `\\usepackage[paperwidth=${width}pt, paperheight=${height}pt, margin=0pt]{geometry}`,
    "\\pagestyle{empty}",
    "\\begin{document}",
    "\\noindent",
    "\\begin{tikzpicture}[x=1pt, y=-1pt, line cap=round, line join=round,",
    "    every node/.style={font=\\sffamily\\fontsize{10}{10}\\selectfont, inner sep=1pt, text height=7pt, text depth=0pt}]",
    ...Array.from(colours, ([colour, name]) => `\\definecolor{${name}}{HTML}{${colour.slice(1).toUpperCase()}}`),
    `\\clip ${pointOf({ x: box.left, y: box.top })} rectangle ${pointOf({ x: box.right, y: box.bottom })};`,
    ...commands,
    "\\end{tikzpicture}",
    "\\end{document}\n",
  ].join("\n");
  return { source, foreign };
}

function commandsOf(shape: Shape, named: (colour: string) => string): string[] {
  const path = (fill?: string, pen?: Pen): string => {
    const stroke = pen
      ? [`draw=${named(pen.colour)}`, `line width=${rounded(pen.width)}pt`, pen.dashed && "dashed"]
      : [];
    return `\\path[${[fill && `fill=${named(fill)}`, ...stroke].filter(Boolean).join(", ")}]`;
  };
  switch (shape.is) {
    case "lines":
      return batched(shape.lines.flatMap(inPieces), "").map((lines) => `${path(undefined, shape.pen)} ${lines};`);
    case "areas":
      return batched(shape.areas, " -- cycle").map((areas) => `${path(shape.fill, shape.pen)} ${areas};`);
    case "disc":
      return [`${path(shape.fill, shape.pen)} ${pointOf(shape.at)} circle[radius=${rounded(shape.radius)}pt];`];
    case "text": {
      const { text, at, size, colour, bold, plated } = shape;
      const options = `scale=${rounded(size / 10)}, text=${named(colour)}${plated ? ", fill=white" : ""}`;
      return [`\\node[${options}] at ${pointOf(at)} {${bold ? "\\bfseries " : ""}${escaped(text)}};`];
    }
  }
}

function inPieces(line: readonly Point[]): (readonly Point[])[] {
  const most = MOST_POINTS_IN_A_PATH;
  return Array.from({ length: Math.ceil((line.length - 1) / most) }, (_, at) =>
    line.slice(at * most, (at + 1) * most + 1),
  );
}

function batched(lines: readonly (readonly Point[])[], ending: string): string[] {
  const batches: string[][] = [];
  let points = Infinity;
  for (const line of lines) {
    if (points >= MOST_POINTS_IN_A_PATH) [points, batches[batches.length]] = [0, []];
    batches[batches.length - 1].push(line.map(pointOf).join(" -- ") + ending);
    points += line.length;
  }
  return batches.map((batch) => batch.join("\n  "));
}

function pointOf({ x, y }: Point): string {
  return `(${rounded(x)},${rounded(y)})`;
}

function codeOf(character: string): string {
  return (character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, "0");
}

/** On one line, with each accent joined to its letter. */
function plain(text: string): string {
  return text.normalize("NFC").replace(/[\s\p{Cc}\p{Cs}]+/gu, " ");
}

/** The braces after a hyphen or a comma keep two of them from becoming a dash or a quotation mark. */
function escaped(text: string): string {
  return plain(text).replace(
    /[#$%&_{}\\^~<>|'`"−∞]|([-,])(?=\1)/g,
    (sign, doubled) => COMMANDS[sign] ?? (doubled ? `${sign}{}` : `\\${sign}`),
  );
}
