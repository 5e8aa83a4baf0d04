import { phrase } from "../../base/words";
import type { Phrase } from "../../solver";

export type Kind = "link" | "page" | "markdown" | "frame" | "file" | "picture";

/** Each way of sharing: its name, and what to do with it. */
export const kinds: Record<Kind, { name: Phrase; use: Phrase }> = {
  link: {
    name: phrase("Link", "链接"),
    use: phrase("Opens this position in the playground.", "在本页面中打开这个局面。"),
  },
  page: {
    name: phrase("Web page", "网页"),
    use: phrase(
      "Paste these two lines into an HTML page, or into your slides.",
      "把这两行粘贴到 HTML 页面或幻灯片里。",
    ),
  },
  markdown: {
    name: phrase("Markdown", "Markdown"),
    use: phrase(
      "For MkDocs, Quarto, VitePress and the like. Paste this line between blank lines.",
      "适用于 MkDocs、Quarto、VitePress 等。把这一行粘贴进去，前后各空一行。",
    ),
  },
  frame: {
    name: phrase("Iframe", "内嵌框架"),
    use: phrase(
      "For Canvas, Moodle and other hosts that remove scripts. Paste this into their HTML editor.",
      "适用于 Canvas、Moodle 等会删除脚本的平台。把它粘贴到 HTML 编辑器里。",
    ),
  },
  file: {
    name: phrase("Offline file", "离线文件"),
    use: phrase(
      "One HTML file with everything in it. It plays with no network, from a memory stick or an email.",
      "一个包含全部内容的 HTML 文件。无需联网，放进 U 盘或邮件里就能玩。",
    ),
  },
  picture: {
    name: phrase("Picture", "图片"),
    use: phrase(
      "For handouts, and for hosts that allow neither scripts nor frames.",
      "适用于讲义，以及既不允许脚本也不允许框架的平台。",
    ),
  },
};

export const choices = {
  moment: {
    label: phrase("Position", "局面"),
    options: { start: phrase("As it started", "开局"), now: phrase("As it is now", "当前局面") },
  },
  reveal: {
    label: phrase("Show", "显示"),
    options: {
      none: phrase("No answers", "不显示答案"),
      covered: phrase("One game at a time", "逐个揭开"),
      outcome: phrase("Who wins", "谁必胜"),
      values: phrase("SG values", "SG 值"),
      moves: phrase("Winning moves", "必胜走法"),
    },
  },
  opponent: {
    label: phrase("Opponent", "对手"),
    options: {
      perfect: phrase("Perfect play", "不失误的电脑"),
      fallible: phrase("Fallible play", "会失误的电脑"),
      none: phrase("Two people", "两人对弈"),
    },
  },
  first: {
    label: phrase("First move", "先手"),
    options: { human: phrase("The reader", "读者"), computer: phrase("The computer", "电脑") },
  },
  lang: {
    label: phrase("Language", "语言"),
    options: { en: phrase("English", "English"), zh: phrase("中文", "中文") },
  },
};

export const words = {
  share: phrase("Share", "分享"),
  close: phrase("Close", "关闭"),
  way: phrase("How to share", "分享方式"),
  title: phrase("Title", "标题"),
  boardAlone: phrase(
    "Opens the board alone, as in the preview, with no hints or explanations.",
    "只打开棋盘，和预览中一样，没有提示和讲解。",
  ),
  editableAlone: phrase("Opens the board alone, as in the preview.", "只打开棋盘，和预览中一样。"),
  exhibitAlone: phrase(
    "Opens this alone, as in the preview. The address bar has a link to the whole tab.",
    "只打开预览中的内容。整个页面的链接在地址栏里。",
  ),
  editable: phrase("The reader may rebuild it", "允许读者摆局"),
  measuring: phrase("Measuring its height…", "正在测量高度……"),
  preview: phrase("Preview", "预览"),
  copy: phrase("Copy", "复制"),
  script: phrase("Download impartial.js", "下载 impartial.js"),
  file: phrase("Download the HTML file", "下载 HTML 文件"),
  svg: phrase("Download SVG", "下载 SVG"),
  png: phrase("Download PNG", "下载 PNG"),
  scriptBeside: phrase(
    "Download the script too, and put it in the same folder as your page.",
    "还要下载脚本，并把它和你的页面放在同一个文件夹里。",
  ),
  scriptOnce: phrase(
    "Your site must load the script, once. For MkDocs, put it in docs/ and add this to mkdocs.yml:",
    "网站还需要加载一次脚本。以 MkDocs 为例，把脚本放进 docs/，并在 mkdocs.yml 中加上：",
  ),
  onlyHere: phrase(
    "This address works only on this computer. Publish the dist folder and share from there, or choose “Offline file”.",
    "这个地址只在本机有效。请先发布 dist 文件夹再从那里分享，或者选择“离线文件”。",
  ),
  tooLong: phrase(
    "This is too long for an address. Choose “Web page” or “Offline file”.",
    "内容太长，放不进网址。请选择“网页”或“离线文件”。",
  ),
};
