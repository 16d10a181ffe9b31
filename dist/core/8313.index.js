"use strict";export const id=8313,ids=[8313],modules={69564:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{GJ:()=>htmlFile,OY:()=>findingViews,Q2:()=>renderHistoryHtml,Xl:()=>trendView,g4:()=>dataBlock,yL:()=>embeddable});var _chunk_WU2YUQHF_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(15009),_chunk_ZMQZYQEF_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(50079),node_crypto__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
77598),node_fs__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(73024);function embeddable(value){return JSON.stringify(value).replaceAll("<","\\u003c")}function dataBlock(id2,text,type="application/json"){return`<script type="${type}" id="${id2}">${text}<\/script>
`}function htmlFile(data,blocks=[]){const asset=name=>(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)([(0,_chunk_ZMQZYQEF_js__WEBPACK_IMPORTED_MODULE_0__.g5)(),"page",name].join("/"),"utf8"),script=asset("main.js");return`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${`default-src 'none'; script-src 'sha256-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.createHash)("sha256").update(script).digest("base64")}'; style-src 'unsafe-inline'; img-src data: file: 'self'`}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Kernel Benchmarks</title>
<style>${asset("style.css")}</style>
</head>
<body>
<noscript>This page needs JavaScript. "bench report" and "bench history" print the same figures as text.</noscript>
${dataBlock("report",embeddable(data))}${blocks.join("")}<script>${script}<\/script>
</body>
</html>
`}var MAX_CASES=200,ATTEMPT=/^(?: \(.*?, |, |: [^:]*? \()attempts? (\d+)/;function findingViews(findings,tasks){return findings.map(({text,items})=>{const more=items.length-MAX_CASES,cases=items.slice(0,MAX_CASES).map(item=>caseOf(item,tasks));return{text,cases:more>0?[...cases,{text:`and ${more} more, in the JSON output`}]:cases}})}function caseOf(text,tasks){const task=[...text.matchAll(/: | \(|, |$/g)].map(({index})=>text.slice(0,index)).findLast(start=>tasks.has(start));if(task===void 0)return{
text};const attempt=ATTEMPT.exec(text.slice(task.length))?.[1];return{text,task,...attempt&&{attempt:Number(attempt)}}}function trendView(trend,tasks=new Set){return{benchmark:trend.benchmark,intro:(0,_chunk_WU2YUQHF_js__WEBPACK_IMPORTED_MODULE_3__.C$)(trend),findings:findingViews((0,_chunk_WU2YUQHF_js__WEBPACK_IMPORTED_MODULE_3__.gK)(trend),tasks),series:(0,_chunk_WU2YUQHF_js__WEBPACK_IMPORTED_MODULE_3__.h)(trend).map(series=>({...series,table:(0,_chunk_WU2YUQHF_js__WEBPACK_IMPORTED_MODULE_3__.
Gc)(series)}))}}function renderHistoryHtml(trends){return htmlFile({kind:"history",title:trends.length===1?`History: ${trends[0].benchmark}`:"History",description:trends.length>0?"How the differences between arms moved from run to run.":"No run has left an entry yet.",trends:trends.map(trend=>trendView(trend))})}}),98313:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__),__webpack_require__.d(__webpack_exports__,{renderHistoryHtml:()=>_chunk_EGRCHRSR_js__WEBPACK_IMPORTED_MODULE_0__.
Q2,trendView:()=>_chunk_EGRCHRSR_js__WEBPACK_IMPORTED_MODULE_0__.Xl});var _chunk_EGRCHRSR_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(69564),_chunk_ZMQZYQEF_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(50079)})};
