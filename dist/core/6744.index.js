"use strict";export const id=6744,ids=[6744],modules={11189:((module,__unused_webpack_exports,__webpack_require__)=>{const{isexe,sync:isexeSync}=__webpack_require__(45289),{join,delimiter,sep,posix}=__webpack_require__(16928),isWindows=process.platform==="win32",rSlash=new RegExp(`[${posix.sep}${sep===posix.sep?"":sep}]`.replace(/(\\)/g,"\\$1")),rRel=new RegExp(`^\\.${rSlash.source}`),getNotFoundError=cmd=>Object.assign(new Error(`not found: ${cmd}`),{code:"ENOENT"}),getPathInfo=(cmd,{path:optPath=process.env.
PATH,pathExt:optPathExt=process.env.PATHEXT,delimiter:optDelimiter=delimiter})=>{const pathEnv=cmd.match(rSlash)?[""]:[...isWindows?[process.cwd()]:[],...(optPath||"").split(optDelimiter)];if(isWindows){const pathExtExe=optPathExt||[".EXE",".CMD",".BAT",".COM"].join(optDelimiter),pathExt=pathExtExe.split(optDelimiter).flatMap(item=>[item,item.toLowerCase()]);return cmd.includes(".")&&pathExt[0]!==""&&pathExt.unshift(""),{pathEnv,pathExt,pathExtExe}}return{pathEnv,pathExt:[""]}},getPathPart=(raw,cmd)=>{
const pathPart=/^".*"$/.test(raw)?raw.slice(1,-1):raw;return(!pathPart&&rRel.test(cmd)?cmd.slice(0,2):"")+join(pathPart,cmd)},which=async(cmd,opt={})=>{const{pathEnv,pathExt,pathExtExe}=getPathInfo(cmd,opt),found=[];for(const envPart of pathEnv){const p=getPathPart(envPart,cmd);for(const ext of pathExt){const withExt=p+ext;if(await isexe(withExt,{pathExt:pathExtExe,ignoreErrors:!0})){if(!opt.all)return withExt;found.push(withExt)}}}if(opt.all&&found.length)return found;if(opt.nothrow)return null;
throw getNotFoundError(cmd)},whichSync=(cmd,opt={})=>{const{pathEnv,pathExt,pathExtExe}=getPathInfo(cmd,opt),found=[];for(const pathEnvPart of pathEnv){const p=getPathPart(pathEnvPart,cmd);for(const ext of pathExt){const withExt=p+ext;if(isexeSync(withExt,{pathExt:pathExtExe,ignoreErrors:!0})){if(!opt.all)return withExt;found.push(withExt)}}}if(opt.all&&found.length)return found;if(opt.nothrow)return null;throw getNotFoundError(cmd)};module.exports=which,which.sync=whichSync}),45289:((__unused_webpack_module,exports,__webpack_require__)=>{
var a=(t,e)=>()=>(e||t((e={exports:{}}).exports,e),e.exports),_=a(i=>{"use strict";Object.defineProperty(i,"__esModule",{value:!0}),i.sync=i.isexe=void 0;var M=__webpack_require__(73024),x=__webpack_require__(51455),q=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d(await(0,x.stat)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.isexe=q;var m=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d((0,M.statSync)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};
i.sync=m;var d=(t,e)=>t.isFile()&&A(t,e),A=(t,e)=>{let r=e.uid??process.getuid?.(),s=e.groups??process.getgroups?.()??[],n=e.gid??process.getgid?.()??s[0];if(r===void 0||n===void 0)throw new Error("cannot get uid or gid");let u=new Set([n,...s]),c=t.mode,S=t.uid,P=t.gid,f=parseInt("100",8),l=parseInt("010",8),j=parseInt("001",8),C=f|l;return!!(c&j||c&l&&u.has(P)||c&f&&S===r||c&C&&r===0)}}),g=a(o=>{"use strict";Object.defineProperty(o,"__esModule",{value:!0}),o.sync=o.isexe=void 0;var T=__webpack_require__(
73024),I=__webpack_require__(51455),D=__webpack_require__(76760),F=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y(await(0,I.stat)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.isexe=F;var L=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y((0,T.statSync)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.sync=L;var B=(t,e)=>{let{pathExt:r=process.env.PATHEXT||""}=e,s=r.split(D.delimiter);if(s.indexOf("")!==-1)return!0;for(let n of s){let u=n.toLowerCase(),
c=t.substring(t.length-u.length).toLowerCase();if(u&&c===u)return!0}return!1},y=(t,e,r)=>t.isFile()&&B(e,r)}),p=a(h=>{"use strict";Object.defineProperty(h,"__esModule",{value:!0})}),v=exports&&exports.__createBinding||(Object.create?(function(t,e,r,s){s===void 0&&(s=r);var n=Object.getOwnPropertyDescriptor(e,r);(!n||("get"in n?!e.__esModule:n.writable||n.configurable))&&(n={enumerable:!0,get:function(){return e[r]}}),Object.defineProperty(t,s,n)}):(function(t,e,r,s){s===void 0&&(s=r),t[s]=e[r]})),
G=exports&&exports.__setModuleDefault||(Object.create?(function(t,e){Object.defineProperty(t,"default",{enumerable:!0,value:e})}):function(t,e){t.default=e}),w=exports&&exports.__importStar||(function(){var t=function(e){return t=Object.getOwnPropertyNames||function(r){var s=[];for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(s[s.length]=n);return s},t(e)};return function(e){if(e&&e.__esModule)return e;var r={};if(e!=null)for(var s=t(e),n=0;n<s.length;n++)s[n]!=="default"&&v(r,e,s[n]);
return G(r,e),r}})(),X=exports&&exports.__exportStar||function(t,e){for(var r in t)r!=="default"&&!Object.prototype.hasOwnProperty.call(e,r)&&v(e,t,r)};Object.defineProperty(exports,"__esModule",{value:!0}),exports.sync=exports.isexe=exports.posix=exports.win32=void 0;var E=w(_());exports.posix=E;var O=w(g());exports.win32=O,X(p(),exports);var H=process.env._ISEXE_TEST_PLATFORM_||process.platform,b=H==="win32"?O:E;exports.isexe=b.isexe,exports.sync=b.sync}),59922:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D6:()=>MIB,D7:()=>readToml,E8:()=>withTempDir,GF:()=>writeJson,KS:()=>faultyFile,Mr:()=>pathsIn,SP:()=>shown,Vh:()=>readJson,gM:()=>readYaml,tf:()=>validate,vZ:()=>writeAtomic,yR:()=>readText});var _chunk_XD2Z43Q7_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(57141),_chunk_DUKG2TV3_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(97376),_chunk_22FQXKJP_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(18194),_chunk_ZGNUU63T_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(
72190),_chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(12411),node_buffer__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(4573),node_fs__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(73024),node_os__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(48161),node_path__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(76760),_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(24838),smol_toml__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(3292),write_file_atomic__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(
30238),MAX_LINE=1e3,MAX_QUOTE=60;function validate(schema,value,source,within=[]){const result=schema.safeParse(value,{reportInput:!0});if(result.success)return result.data;const lines=result.error.issues.flatMap(issue=>explain(issue,schema,path=>fieldName([...within,...path]))),more=lines.length>10?[{text:`and ${lines.length-10} more`}]:[],shown2=lines.slice(0,10).map(fault=>({...fault,text:(0,_chunk_ZGNUU63T_js__WEBPACK_IMPORTED_MODULE_10__.$Q)(fault.text,MAX_LINE)}));throw new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_3__.
c8(source,[...shown2,...more])}function explain(issue,schema,name){const field=name(issue.path)||"the top level";if(issue.code==="unrecognized_keys"){const valid=keysAt(schema,issue.path);return issue.keys.map(key=>({text:`unknown key "${name([...issue.path,key])}". ${(0,_chunk_DUKG2TV3_js__WEBPACK_IMPORTED_MODULE_1__.A)(key,valid)}`}))}if(issue.code==="invalid_value"&&typeof issue.input=="string"){const fix=(0,_chunk_DUKG2TV3_js__WEBPACK_IMPORTED_MODULE_1__.Z)(issue.input,issue.values.map(String));
return[{text:`${field} cannot be "${(0,_chunk_ZGNUU63T_js__WEBPACK_IMPORTED_MODULE_10__.$Q)(issue.input,MAX_QUOTE)}". ${fix}`}]}if(issue.code==="invalid_type"){const wanted=KINDS[issue.expected]??issue.expected;if(issue.input===void 0)return[{text:`${field} is missing. Set it to ${wanted}.`}];const rule=`${field} must be ${wanted}`;return[{text:`${rule}, not ${startOf(issue.input)}.`,brief:`${rule}.`}]}return[{text:`${field}: ${issue.message}`}]}function startOf(value){let seen=0;return JSON.stringify(
value,(_key,item)=>seen++<MAX_QUOTE?item:null).slice(0,MAX_QUOTE)}var KINDS={string:"text in quotes",number:"a number",int:"a whole number",boolean:"true or false",array:"a list",tuple:"a list",object:"a table",record:"a table"};function fieldName(path){return path.map(part=>typeof part=="number"?`[${part}]`:`.${(0,_chunk_ZGNUU63T_js__WEBPACK_IMPORTED_MODULE_10__.$Q)(String(part),2*MAX_QUOTE)}`).join("").replace(/^\./,"")}function keysAt(schema,path){if(!schema)return[];const def=schema.def,wrapped=def.
options??[def.innerType,def.in,def.out].filter(Boolean);if(wrapped.length>0)return[...new Set(wrapped.flatMap(inner=>keysAt(inner,path)))];const[head,...rest]=path;return head===void 0?Object.keys(def.shape??{}):keysAt(def.shape?.[head]??def.element??def.valueType,rest)}var MIB=1024*1024,MAX_INPUT_BYTES=4*MIB;function shown(path){return(0,_chunk_XD2Z43Q7_js__WEBPACK_IMPORTED_MODULE_0__.FK)(process.cwd(),path)&&(0,node_path__WEBPACK_IMPORTED_MODULE_7__.relative)(process.cwd(),path)||path}function faultyFile(path,what,fix){
return new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_3__.c8(shown(path),[{text:`${what} ${fix}`,brief:what}])}function readText(path,maxBytes=MAX_INPUT_BYTES){const stats=(0,node_fs__WEBPACK_IMPORTED_MODULE_5__.statSync)(path,{throwIfNoEntry:!1});if(!stats)throw faultyFile(path,"no such file.","Check the path.");if(stats.isDirectory())throw faultyFile(path,"is a folder.","Name a file.");if(stats.size>maxBytes){const size=`${(stats.size/MIB).toFixed(1)} MiB, over the limit of ${maxBytes/MIB} Mi\
B`;throw faultyFile(path,`is ${size}.`,"Check that it is the right file.")}const bytes=(0,node_fs__WEBPACK_IMPORTED_MODULE_5__.readFileSync)(path),text=(0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_11__.Jv)(bytes);if(text.includes("\uFFFD")&&!(0,node_buffer__WEBPACK_IMPORTED_MODULE_4__.isUtf8)(bytes))throw faultyFile(path,"is not valid UTF-8.","Save it again as UTF-8.");return text.replace(/\r\n?/g,`
`)}function readToml(path,schema){const text=readText(path);try{return validate(schema,(0,smol_toml__WEBPACK_IMPORTED_MODULE_8__.qg)(text),shown(path))}catch(error){if(!(error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_8__.zx))throw error;const line=text.split(`
`)[error.line-1]??"",hint=LOOKS_LIKE_SPACE.test(line[error.column-1]??"")?RETYPE:"";throw new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_3__.dz(`${shown(path)}, line ${error.line}: ${hint}${excerptOf(error,line)}`)}}var EXCERPT=160,LOOKS_LIKE_SPACE=/[^\S \t]|\u200b/,RETYPE="has a no-break or other special space. Type a plain one in its place. ";function excerptOf({message,codeblock,column},line){if(message.length<5*EXCERPT)return message.trimEnd();const from=Math.max(0,column-EXCERPT/2);return`${(0,_chunk_ZGNUU63T_js__WEBPACK_IMPORTED_MODULE_10__.
$Q)(message.slice(0,-codeblock.length).trimEnd(),EXCERPT)}, at column ${column}:

${from>0?"\u2026":""}${(0,_chunk_ZGNUU63T_js__WEBPACK_IMPORTED_MODULE_10__.$Q)(line.slice(from),EXCERPT)}`}function readJson(path,maxBytes=MAX_INPUT_BYTES){const text=readText(path,maxBytes);try{return JSON.parse(text)}catch(error){const position=/at position \d+/.exec((0,_chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_3__.bD)(error))?.[0],where=position?` (${position})`:"";throw faultyFile(path,`is not valid JSON${where}.${text.trim()?"":" It is empty."}`,"Repair or replace it.")}}async function readYaml(path){
const{parse}=await __webpack_require__.e(8815).then(__webpack_require__.t.bind(__webpack_require__,38815,19)),text=readText(path);try{return parse(text,{merge:!0,logLevel:"error",prettyErrors:!1})}catch(error){throw faultyFile(path,`is not valid YAML: ${(0,_chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_3__.bD)(error)}.`,"Repair it.")}}function writeAtomic(path,text){(0,node_fs__WEBPACK_IMPORTED_MODULE_5__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_7__.dirname)(path),{recursive:!0});try{write_file_atomic__WEBPACK_IMPORTED_MODULE_9__.
sync(path,"",{tmpfileCreated:file=>(0,node_fs__WEBPACK_IMPORTED_MODULE_5__.writeFileSync)(file,text)})}catch(error){throw(0,_chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_3__.iU)(error)?error:new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_3__.QM(`${shown(path)}: cannot be written, and is as it was (${(0,_chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_3__.bD)(error)}). Check the disk's free space and any limit on file size.`,{cause:error})}}function writeJson(path,value){writeAtomic(path,`${(0,_chunk_22FQXKJP_js__WEBPACK_IMPORTED_MODULE_2__.
UN)(JSON.stringify(value,null,2))}
`)}function pathsIn(dir){return(0,node_fs__WEBPACK_IMPORTED_MODULE_5__.statSync)(dir,{throwIfNoEntry:!1})?.isDirectory()?(0,node_fs__WEBPACK_IMPORTED_MODULE_5__.readdirSync)(dir).sort().map(name=>(0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(dir,name)):[]}async function withTempDir(name,work){const dir=(0,node_fs__WEBPACK_IMPORTED_MODULE_5__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_6__.tmpdir)(),`bench-${name}-`));try{return await work(dir)}finally{
(0,node_fs__WEBPACK_IMPORTED_MODULE_5__.rmSync)(dir,{recursive:!0,force:!0})}}}),7528:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{G_:()=>numberSetting,I:()=>secondsSetting,Ku:()=>silent,U9:()=>isLoopback});var _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(12411);function silent(host){return{...host,log:{info(){},warn(){}}}}function secondsSetting(env,name,fallback){return numberSetting(env,name,
fallback,"seconds")}function numberSetting(env,name,fallback,unit){const text=env[name]?.trim();if(!text)return fallback;if(Number(text)>0)return Number(text);throw new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_0__.dz(`${name} must be a number of ${unit} above 0, not "${text}".`)}var LOOPBACK=/^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;function isLoopback(url){return LOOPBACK.test(URL.parse(url)?.hostname??"")}}),4387:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>groupBy});function groupBy(items,keyOf){const groups=new Map;for(const item of items){const key=keyOf(item),group=groups.get(key);group?group.push(item):groups.set(key,[item])}return groups}}),88247:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{bI:()=>isTable,dj:()=>canonicalJson,fq:()=>order,qQ:()=>hashOf,wf:()=>leavesOf});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
77598);function canonicalJson(value){return JSON.stringify(value,(_key,item)=>isTable(item)?Object.fromEntries(Object.entries(item).sort(([a],[b])=>order(a,b))):item)}function hashOf(value,digits=8){return(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(canonicalJson(value)).digest("hex").slice(0,digits)}function isTable(value){return typeof value=="object"&&value!==null&&!Array.isArray(value)}function leavesOf(value,key=""){return value==null?[]:isTable(value)?Object.keys(
value).sort().flatMap(name=>leavesOf(value[name],key?`${key}.${name}`:name)):[[key,value]]}function order(a,b){return a<b?-1:a>b?1:0}}),60528:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{k8:()=>tokensOf,kR:()=>hasWords,pj:()=>plain,yR:()=>CURRENCIES});var UNSPACED=String.raw`(?=\p{L})[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`,WORD=String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}])+`,
MINUS=String.raw`(?<![\p{L}\p{M}\d)\]%°.-])-`,NUMBER=String.raw`(?:${MINUS})?(?:(?<![\p{L}\d.])\.)?\d+(?:[.,:]\d+|['\u00a0]\d{3}(?!\d))*`,SIGN=String.raw`[^\s\p{Pd}*_\x60]`,TOKEN=new RegExp(String.raw`(${NUMBER})|(${WORD})|${UNSPACED}\p{M}*|${SIGN}`,"gu"),CURRENCIES=new Set(Intl.supportedValuesOf("currency")),SIGNED_AMOUNT=new RegExp(String.raw`${MINUS}((?:[A-Z]{1,2})?\p{Sc}|(?:${[...CURRENCIES].join("|")})) ?(?=\.?\d)`,"gu"),NO_UNIT=/^(?:st|nd|rd|th|bn|mn|ST|ND|RD|TH|[^dghlmsxLVW])$/u;function hasWords(phrase){
return tokensOf(plain(phrase)).length>0}function plain(text){return text.replace(new RegExp("(?![0-9])\\p{Nd}","gu"),asciiDigit).replace(/[™℠®©]/g," ").replace(new RegExp("\\p{No}","gu")," $&").replace(/(?<=(?<![\d.,:])[1-9]\d{0,2}(?: \d{3})*) (?=0\d\d(?!\d))/g,"\xA0").split(/(?<=\d)[\u00a0\u2009\u202f\u066c](?=\d{3}(?!\d))/).map(part=>part.normalize("NFKC")).join("\xA0").replace(new RegExp("\\p{Default_Ignorable_Code_Point}","gu"),"").replace(/[‘’ʼ]/g,"'").replace(/[“”„]/g,'"').
replaceAll("\u066B",".").replace(/[−–‒‐]/g,"-").replace(/\b([ap])\. ?m\b\.?/gi,"$1m ").replace(new RegExp("(?<!\\d ?)\\b(?:minus|negative) (?=\\p{Sc}?\\.?\\d)","giu"),"-").replace(/(?<=\d) ?per ?cent\b/gi,"%").replace(/(?<![\d:])0(?=[1-9]:\d\d ?[ap]m\b)/gi,"").replace(SIGNED_AMOUNT,"$1 -")}function tokensOf(text){const tokens=[];for(const{0:all,1:number,2:word,index}of text.matchAll(TOKEN)){const kind=number?"number":word?"word":"sign";let start=index;for(const part of partsOf(all,kind)){
const end=start+part.length,before=tokens.at(-1),gap=before&&text.slice(before.end,start),joined=gap===""&&continues(text,before,{kind,start,end}),attached=gap===""||gap==="-",partKind=part===","?"sign":kind;tokens.push({kind:partKind,text:folded(part),start,end,joined,attached}),start=end}}return tokens}function partsOf(run,kind){return kind==="word"?run.split(new RegExp("(?<=\\p{Ll})(?=\\p{Lu})","u")):kind==="number"&&!/^-?(?:[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?|[^,]+,\d{1,2}|0,\d+)$/.test(
run)?run.split(/(,)/):[run]}function continues(text,before,next){const[left,right]=[before,next].map(({start,end})=>text.slice(start,end));if(before.kind==="sign"||next.kind==="sign"||right===",")return!1;if(next.kind==="number")return left!=="x"&&!CURRENCIES.has(left.toUpperCase());if(before.kind==="word")return!0;const isMillions=right==="m"&&new RegExp("\\p{Sc}","u").test(text.charAt(before.start-1));return NO_UNIT.test(right)||isMillions||/\d/.test(text.charAt(next.end))}function folded(text){
return text.toUpperCase().toLowerCase().replaceAll("\u03C2","\u03C3").replaceAll("i\u0307","i")}function asciiDigit(digit){const code=digit.codePointAt(0);let zero=code;for(;new RegExp("\\p{Nd}","u").test(String.fromCodePoint(zero-1));)zero--;return String((code-zero)%10)}}),18942:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{initProject:()=>initProject});var _chunk_UZXIOSG3_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
60528),_chunk_JDIN6KEQ_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(13824),_chunk_LLRR55ZO_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(77229),_chunk_4NWPNEWM_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(83872),_chunk_DCIA2FTD_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(83507),_chunk_4GKC4BUV_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(59922),_chunk_XD2Z43Q7_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(57141),_chunk_DUKG2TV3_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
97376),_chunk_22FQXKJP_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(18194),_chunk_ZQ6QE3RW_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(28647),_chunk_7QF4CEVL_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(7528),_chunk_T3VFLOUF_js__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(88247),_chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_12__=__webpack_require__(12411),node_fs__WEBPACK_IMPORTED_MODULE_13__=__webpack_require__(73024),node_path__WEBPACK_IMPORTED_MODULE_14__=__webpack_require__(
76760),shlex__WEBPACK_IMPORTED_MODULE_15__=__webpack_require__(95637),AGENTS={"claude-code":{model:"claude-haiku-5-5",version:"2.1.358",key:"ANTHROPIC_API_KEY"},codex:{model:"gpt-6-luna",version:"0.177.4",key:"OPENAI_API_KEY"}},PLAYWRIGHT_MCP="@playwright/mcp@0.0.86",agentLines=agent=>`agent = "${agent}"
model = "${AGENTS[agent].model}"
agent_version = "${AGENTS[agent].version}"
disable_web_search = true`,baseline=agent=>`${agent}
# The same toolset as your server's arm, so that both get the same prompt.
toolset = "mcp"

[toolset_args]
package = "${PLAYWRIGHT_MCP}"
command = "playwright-mcp"
args = ["--no-webmcp"]
env = { PLAYWRIGHT_MCP_CDP_ENDPOINT = "\${CDP_URL}" }
`,NO_HOST_CODE=`
[tools]
# It runs the model's code outside the browser, and this agent has no other way to do that.
hide = ["browser_run_code_unsafe"]
`,own=(agent,server)=>`# Keep the agent the same as the baseline's, so that only the server differs.
${agent}
toolset = "mcp"

[toolset_args]
${server}`,STAND_IN=`# Put your server here. Until then this arm runs Playwright MCP too, and a run shows only noise.
# In place of package: folder = "server", or repository = "https://..." with ref = "main".
package = "${PLAYWRIGHT_MCP}"
# build = "npm ci && npm run build"
command = "playwright-mcp"
args = ["--no-webmcp"]
# How the server finds the trial's browser.
env = { PLAYWRIGHT_MCP_CDP_ENDPOINT = "\${CDP_URL}" }
`,basic=model=>`agent = "basic"
# Or ${model.startsWith("openai/")?"anthropic":"openai"}/<name>. For Ollama or any other Chat Completions endpoint, give its own name for
# the model, and base_url = "http://localhost:11434/v1".
model = "${model}"`,VARIANT=`extends = "baseline"

# Change one thing, so that a difference in the results has one cause. Other things to try:
#   model = "..."
#   browser.webmcp = true
#   tools.hide = ["browser_evaluate"]
instruction = "Before you answer, check each value against the page."
`,SECOND_PROMPT=`extends = "baseline"

# Added to every task's prompt. Change one thing, so that a difference in the results has one cause.
instruction = "Before you answer, check each value against the page."
`;function example(name){return(0,_chunk_4GKC4BUV_js__WEBPACK_IMPORTED_MODULE_5__.yR)([(0,_chunk_XD2Z43Q7_js__WEBPACK_IMPORTED_MODULE_6__.Zl)(),"examples/playwright",name].join("/"))}var WITH_TOOLS=`extends = "without-tools"

# Pages may offer their WebMCP tools, and the agent gets them.
browser.webmcp = true
`;function sitePairOf(agent,env){const{arms,files,key}=pairOf(agent,env);return{description:"Our site without and with its WebMCP tools",arms:[["without-tools",agent==="basic"||agent==="command"?arms[0][1]:`${agentLines(agent)}
toolset = "playwright-mcp"
`],["with-tools",WITH_TOOLS]],files,key}}function providerOf(env){const{codex:openai,"claude-code":anthropic}=AGENTS;return env[anthropic.key]?.trim()&&!env[openai.key]?.trim()?{model:`anthropic/${anthropic.model}`,key:anthropic.key}:{model:`openai/${openai.model}`,key:openai.key}}function serverPairOf(agent,env,server){const{model,key}=agent==="basic"?providerOf(env):AGENTS[agent],[lines,tools]=agent==="basic"?[basic(model),NO_HOST_CODE]:[agentLines(agent),""];return{description:"Our MCP server\
 against Playwright MCP",arms:[["playwright-baseline",baseline(lines)+tools],["my-server",own(lines,server??STAND_IN)]],change:server?void 0:"your MCP server",key}}function pairOf(agent,env){if(agent!=="basic"&&agent!=="command")return serverPairOf(agent,env);const{model,key}=providerOf(env);return agent==="command"?{description:"Our agent under two prompts",arms:[["baseline",example("arm.toml").replace(/^model = .*/m,`model = "${model}"`)],["my-change",SECOND_PROMPT]],files:{"agent/agent.ts":example(
"agent.ts"),"agent/package.json":example("package.json")},change:"your agent in agent/, its command in arms/baseline.toml, a second prompt",key}:{description:"Our change against the baseline",arms:[["baseline",`${basic(model)}
toolset = "playwright-mcp"
`],["my-change",VARIANT]],change:"what you want to compare",key}}var INDEX="index.html";function readSite(dir,given){const path=(0,node_path__WEBPACK_IMPORTED_MODULE_14__.resolve)(dir,given.trim());if(!given.trim()||!(0,node_fs__WEBPACK_IMPORTED_MODULE_13__.statSync)(path,{throwIfNoEntry:!1})?.isDirectory())throw new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_12__.dz(`--site: "${given}" is no folder. Name the one that holds your site.`);const folder=(0,node_path__WEBPACK_IMPORTED_MODULE_14__.relative)(
dir,path)||".",evals=[(0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(folder,"evals.json"),"evals.json"].find(one=>(0,node_fs__WEBPACK_IMPORTED_MODULE_13__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(dir,one)));if(!(0,node_fs__WEBPACK_IMPORTED_MODULE_13__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(path,INDEX))&&manifestIn(path).scripts?.start)return{folder,evals,command:"npm install && npm start",startUrl:"/"};const home=["",...(0,node_fs__WEBPACK_IMPORTED_MODULE_13__.
readdirSync)(path).sort()].find(name=>(0,node_fs__WEBPACK_IMPORTED_MODULE_13__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(path,name,INDEX)));if(home===void 0)throw new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_12__.dz(`--site: ${given} has no ${INDEX}, and no package.json with a start script. Name the folder of the built site.`);const title=/<title>([^<&{$]*)<\/title>/i.exec((0,_chunk_4GKC4BUV_js__WEBPACK_IMPORTED_MODULE_5__.yR)((0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(
path,home,INDEX)))?.[1];return{folder,evals,startUrl:home?`/${encodeURIComponent(home)}/`:"/",title:title&&(0,_chunk_UZXIOSG3_js__WEBPACK_IMPORTED_MODULE_0__.kR)(title)?title.replace(/\s+/g," ").trim():void 0}}function manifestIn(folder){const path=(0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(folder,"package.json");return{...(0,node_fs__WEBPACK_IMPORTED_MODULE_13__.existsSync)(path)&&(0,_chunk_4GKC4BUV_js__WEBPACK_IMPORTED_MODULE_5__.Vh)(path)}}var quoted=text=>JSON.stringify(text);function serveLines({
folder,command,startUrl},from){const path=(0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_14__.relative)(from,"."),folder);return`serve = { folder = ${quoted(path)}${command?`, command = ${quoted(command)}`:""} }
start_url = ${quoted(startUrl)}`}var siteTasks=site=>`# Every trial gets a fresh copy of your site. A command in serve starts it, on $PORT.
${serveLines(site,"tasks")}
time_limit_seconds = 300

# This one only shows that the site opens. Replace it with errands that your tools should help with.
[[tasks]]
id = "page-title"
goal = "What is the title of this page, as its tab shows it?"
solution = "return page.title();"

[tasks.expect]
${site.title?`answer = [${quoted(site.title)}]`:"answer_matches = '\\S'"}

# Check what came of the work, and not how it was done, so that both arms can pass.
# [[tasks]]
# id = "add-milk"
# goal = "Add milk to my list."
# solution = 'await callTool("add_item", { name: "milk" });'
# expect.page = ["milk"]
`,evalsBenchmark=(site,arm,env)=>`description = "The calls that our evals.json expects"
suite = "webmcp-evals"
arms = [${quoted(arm)}]
attempts = 3
env = ${quoted(env)}

[suite_args]
path = ${quoted(site.evals??"")}
${serveLines(site,".")}
`,EXAMPLE="Give one command with its arguments, as in --server 'node server.js'.",SHELL_WORD=/^(?:&&?|\|\|?|;|[<>]+)$/;function serverArgs(dir,given){const[command,...args]=wordsOf(given);return`# The server runs in a copy of this folder, without node_modules and what git ignores.
# Name a smaller one if you can, as a run cannot be resumed after a file in it has changed.
folder = "."
${needsBuild(dir)?'build = "npm install --no-audit --no-fund && npm run build --if-present"':'# build = "npm ci && npm run build"'}
command = ${JSON.stringify(command)}
args = [${args.map(arg=>JSON.stringify(arg)).join(", ")}]
# How the server finds the trial's browser. Rename the variable, or write \${CDP_URL} in args.
env = { CDP_URL = "\${CDP_URL}" }
`}function wordsOf(given){let words;try{words=(0,shlex__WEBPACK_IMPORTED_MODULE_15__.lD)(given.trim())}catch(error){throw new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_12__.dz(`--server: ${(0,_chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_12__.bD)(error)}. ${EXAMPLE}`,{cause:error})}if(!words[0])throw new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_12__.dz(`--server is empty. ${EXAMPLE}`);if(words[0].includes("=")||words.some(word=>SHELL_WORD.test(word)))throw new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_12__.
dz(`--server runs without a shell. ${EXAMPLE} The arm's file then takes env and build.`);return words}function needsBuild(dir){const{dependencies,devDependencies,scripts}=manifestIn(dir);return Object.keys({...dependencies,...devDependencies}).some(name=>name!=="kernel-benchmarks")||"build"in{...scripts}}var BENCHMARK="my-benchmark";function choose(dir,flags,variables){const{server}=flags;if(server!==void 0&&flags.site!==void 0)throw new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_12__.dz("Give \
--server or --site, and not both. A benchmark compares one thing.");const site=flags.site===void 0?void 0:readSite(dir,flags.site),isOwn=site!==void 0||server!==void 0,agents=["basic","command",...Object.keys(AGENTS)],agent=(0,_chunk_JDIN6KEQ_js__WEBPACK_IMPORTED_MODULE_1__.yL)(agents)(flags.agent?.trim()??(isOwn?"basic":"claude-code"),"--agent");let pair;if(server===void 0)pair=(site?sitePairOf:pairOf)(agent,variables);else if(agent!=="command")pair=serverPairOf(agent,variables,serverArgs(dir,server));else
throw new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_12__.dz("--server needs an agent that calls MCP servers, and the example of --agent command does not. Choose basic, codex or claude-code.");const isolated=site?"docker":_chunk_LLRR55ZO_js__WEBPACK_IMPORTED_MODULE_2__.kC,wanted=flags.env?.trim()??(agent in AGENTS?isolated:"local"),env=(0,_chunk_JDIN6KEQ_js__WEBPACK_IMPORTED_MODULE_1__.yL)(Object.keys(_chunk_LLRR55ZO_js__WEBPACK_IMPORTED_MODULE_2__.g$))(wanted,"--env"),{capabilities,defaultBrowser}=_chunk_LLRR55ZO_js__WEBPACK_IMPORTED_MODULE_2__.
g$[env],needed=_chunk_LLRR55ZO_js__WEBPACK_IMPORTED_MODULE_2__.Ev[defaultBrowser].credentials.filter(({optional})=>!optional);return{agent,pair,env,folder:(0,node_path__WEBPACK_IMPORTED_MODULE_14__.relative)((0,_chunk_DCIA2FTD_js__WEBPACK_IMPORTED_MODULE_4__.Hn)(dir)??dir,dir),site,secrets:[...needed.map(({name})=>name),pair.key],isUnconfined:(agent!=="basic"||server!==void 0)&&!capabilities.isolated}}var LIVE_TASKS=`# A practice shop made for automated visitors. Replace it with a site that matt\
ers to you.
# To start your own site in every trial: serve = { folder = "site" }, with start_url = "/".
start_url = "https://books.toscrape.com/"
${tasksOf({cheapest:["The Road to Little Dribbling","23.21"],book:"A Light in the Attic",url:"/a-light-in-the-attic_",details:".product_main"})}`,SERVED_TASKS=`# Every trial gets a fresh copy of the practice shop in site/.
# For a live site, remove serve and give its address: start_url = "https://...".
serve = { folder = "site" }
start_url = "/"
${tasksOf({cheapest:["Slow Trains North","12.40"],book:"The Salt Garden",url:"title=The.+Salt",details:"main"})}`;function tasksOf({cheapest,book,url,details}){const read=title=>`await page.getByRole("link", { name: "${title}" }).first().click();
await expect(page.locator("h1")).toContainText("${title}");
return page.locator("${details}").innerText();`;return`time_limit_seconds = 300

[[tasks]]
id = "cheapest-travel-book"
# Write goals in a user's words, and name no tool. Dates may be relative: {{today+28}}.
goal = "Find the cheapest book in the Travel category. Give me its full title and its price."
# Playwright code that does the task and returns the answer. "bench check" tests the task with it.
solution = '''
await page.getByRole("link", { name: "Travel", exact: true }).click();
${read(cheapest[0])}
'''

# The task succeeds when all of these hold. The agent never sees them.
[tasks.expect]
# Each is in the answer, as whole words or numbers. There is also answer_matches, for a pattern.
answer = [${cheapest.map(text=>`"${text}"`).join(", ")}]

[[tasks]]
id = "copies-in-stock"
goal = "Open the page of the book ${book}, and stay on it. How many are in stock?"
solution = '''
${read(book)}
'''

[tasks.expect]
answer = ["22"]
# These look at the tab last used. So does page_script, for JavaScript that must be true.
url_matches = '${url}'
page = ["In stock"]
`}var SITE=`<!doctype html>
<meta charset="utf-8" />
<title>Practice shop</title>
<nav>
  <a href="?">All books</a>
  <a href="?category=Travel">Travel</a>
  <a href="?category=Poetry">Poetry</a>
</nav>
<main></main>
<script>
  const books = [
    { title: "Islands by Ferry", category: "Travel", price: "18.90", stock: 4 },
    { title: "The Salt Garden", category: "Poetry", price: "9.50", stock: 22 },
    { title: "Slow Trains North", category: "Travel", price: "12.40", stock: 7 },
    { title: "A Year of Harbours", category: "Travel", price: "24.00", stock: 13 },
    { title: "Winter Sonnets", category: "Poetry", price: "11.25", stock: 9 },
  ];
  const asked = new URLSearchParams(location.search);
  const opened = books.find(({ title }) => title === asked.get("title"));
  const listed = books.filter(({ category }) => (asked.get("category") ?? category) === category);
  const link = ({ title }) => \`<a href="?\${new URLSearchParams({ title })}">\${title}</a>\`;
  document.querySelector("main").innerHTML = opened
    ? \`<h1>\${opened.title}</h1><p>$\${opened.price}</p><p>In stock: \${opened.stock}</p>\`
    : listed.map((book) => \`<p>\${link(book)} $\${book.price}</p>\`).join("");
<\/script>
`,SWITCHES={gate:"BENCH_GATE",weekly:"BENCH_WEEKLY"};function call(file,{folder,isUnconfined,secrets},more=[]){const inputs=[`benchmark: ${BENCHMARK}`,...folder?[`working-directory: ${JSON.stringify(folder)}`]:[],...isUnconfined?["allow-local-agents: true"]:[],...more],below=lines=>lines.map(line=>`
      ${line}`).join("");return`    uses: kernel/benchmarks/.github/workflows/${file}@v1 # zizmor: ignore[unpinned-uses]
    with:${inputs.length===1?` { ${inputs[0]} }`:below(inputs)}
    secrets:${below(secrets.map(name=>`${name}: \${{ secrets.${name} }}`))}
`}var dispatch=choices=>`name: Benchmark
on: workflow_dispatch
permissions: { contents: read }
jobs:
  benchmark:
${call("_run.yml",choices)}`,gate=choices=>`name: Benchmark gate
on:
  pull_request:
    types: [opened, synchronize, reopened, labeled]
  merge_group:
permissions: {}
jobs:
  gate:
    if: >-
      vars.${SWITCHES.gate} == 'true' &&
      (github.event.action != 'labeled' || github.event.label.name == 'benchmark-accepted')
    # On the job, so that another label does not cancel a gate that is running.
    concurrency:
      group: benchmark-gate-\${{ github.event.number || github.ref }}
      cancel-in-progress: true
    permissions: { contents: read, checks: write, pull-requests: write }
${call("_gate.yml",choices,[`arm: ${choices.pair.arms[1][0]}`])}`,ALARM=["history-branch: bench-history","tracking-issue: true","fail-on: regression"],weekly=choices=>`name: Weekly benchmark
on:
  schedule: [{ cron: "23 6 * * 1" }]
  workflow_dispatch:
permissions: {}
concurrency: weekly-benchmark
jobs:
  benchmark:
    if: \${{ vars.${SWITCHES.weekly} == 'true' }}
    permissions: { contents: write, issues: write }
${call("_run.yml",choices,ALARM)}`;function workflows(choices){const pathOf=name=>(0,node_path__WEBPACK_IMPORTED_MODULE_14__.relative)((0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)("/",choices.folder),`/.github/workflows/${name}.yml`);return{[pathOf("benchmark")]:dispatch(choices),[pathOf("benchmark-gate")]:gate(choices),[pathOf("benchmark-weekly")]:weekly(choices)}}var TASK_FILE="tasks/my-tasks.toml",withSchema=(kind,text)=>`#:schema https://raw.githubusercontent.com/kernel/benchmarks/v1/sch\
emas/${kind}.json
${text}`,benchmark=({env,pair})=>`description = "${pair.description}"
suite = "toml-tasks"
# The first arm is the baseline.
arms = [${pair.arms.map(([name])=>`"${name}"`).join(", ")}]
attempts = 3
${env===_chunk_LLRR55ZO_js__WEBPACK_IMPORTED_MODULE_2__.kC?"":`env = "${env}"
`}
[suite_args]
# A file, or a folder of them.
path = "${TASK_FILE}"
`;function templates(choices){const{site,env,pair}=choices,files={};files[`benchmarks/${BENCHMARK}.toml`]=withSchema("benchmark",benchmark(choices));for(const[name,text]of pair.arms)files[`arms/${name}.toml`]=withSchema("arm",text);Object.assign(files,pair.files);const isServed=!site&&!_chunk_LLRR55ZO_js__WEBPACK_IMPORTED_MODULE_2__.g$[env].capabilities.inBrowserVm,sample=isServed?SERVED_TASKS:LIVE_TASKS;if(files[TASK_FILE]=withSchema("tasks",site?siteTasks(site):sample),isServed&&(files["tasks/\
site/index.html"]=SITE),site?.evals){const evals=evalsBenchmark(site,pair.arms[1][0],env);files["benchmarks/evals.toml"]=withSchema("benchmark",evals)}return{...files,...workflows(choices)}}var IGNORED=["jobs","runs"],UNCONFINED=`
     Nothing isolates the local environment: the agent and its tools run with your rights.`;function nextSteps({env,secrets,isUnconfined,pair:{change,arms}}){const{compose}=_chunk_LLRR55ZO_js__WEBPACK_IMPORTED_MODULE_2__.g$[env].capabilities,[flag,warning]=isUnconfined?[" --allow-local-agents",UNCONFINED]:["",""],keys=secrets.length>1?"both keys as repository secrets":"the key as a repository secret";return`Next:
  1. Put ${change?`${change} in arms/${arms[1][0]}.toml, and `:""}your tasks in ${TASK_FILE}.
  2. See what would run, for free:  npx bench plan ${BENCHMARK}
  3. ${compose?"Start Docker and set":"Set"} ${secrets.join(" and ")}, then:
       npx bench doctor ${BENCHMARK}${flag}
       npx bench run ${BENCHMARK}${flag}${warning}
  4. To run it on GitHub, add ${keys} and start the Benchmark workflow.
     The gate and the weekly run stay off until the repository variable ${SWITCHES.gate} or ${SWITCHES.weekly} is true.`}function initProject(dir,flags={},variables={}){const choices=choose(dir,flags,variables),files=templates(choices),paths=Object.keys(files);try{const kept=paths.filter(path=>(0,node_fs__WEBPACK_IMPORTED_MODULE_13__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(dir,path),{throwIfNoEntry:!1})),wrote=paths.filter(path=>!kept.includes(path));for(const path of wrote)(0,_chunk_4GKC4BUV_js__WEBPACK_IMPORTED_MODULE_5__.
vZ)((0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(dir,path),files[path]);const differing=kept.filter(path=>rawTextOf((0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(dir,path))!==files[path]),lines=paths.map(path=>kept.includes(path)?`Kept     ${path} (already there)`:`Wrote    ${path}`),isUnheeded=differing.length>0&&Object.values(flags).some(Boolean),text=[[...lines,ignoreOutput(dir),...allowGit(dir)].join(`
`),...isUnheeded?[unheeded(choices,flags,differing)]:[],nextSteps(choices)].join(`

`),{secrets}=choices;return{fields:{benchmark:BENCHMARK,wrote,kept,differing,secrets},text}}catch(error){throw new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_12__.dz(`Cannot set up ${dir}: ${(0,_chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_12__.bD)(error)}. Clear the way, and run \`bench init\` again.`,{cause:error})}}function unheeded({agent,env,site},{server},paths){return`These are not what ${Object.entries({agent,env,site:site?.folder,server}).flatMap(([name,value])=>value?`--${name} ${(0,shlex__WEBPACK_IMPORTED_MODULE_15__.
hD)(value)}`:[]).join(" ")} writes: ${paths.join(", ")}. To get that, delete them and run this again.`}function isOurs(folder){const stats=(0,node_fs__WEBPACK_IMPORTED_MODULE_13__.lstatSync)(folder,{throwIfNoEntry:!1});return!stats||stats.isDirectory()&&(0,node_fs__WEBPACK_IMPORTED_MODULE_13__.readdirSync)(folder).every(_chunk_XD2Z43Q7_js__WEBPACK_IMPORTED_MODULE_6__.LC)}function textOf(path){return(0,node_fs__WEBPACK_IMPORTED_MODULE_13__.existsSync)(path)?(0,_chunk_4GKC4BUV_js__WEBPACK_IMPORTED_MODULE_5__.
yR)(path):""}function rawTextOf(path){return(0,node_fs__WEBPACK_IMPORTED_MODULE_13__.existsSync)(path)?(0,node_fs__WEBPACK_IMPORTED_MODULE_13__.readFileSync)(path,"utf8"):""}function appendLines(path,lines){const text=rawTextOf(path),newline=text.includes(`\r
`)?`\r
`:`
`,start=text===""||text.endsWith(`
`)?"":newline;(0,node_fs__WEBPACK_IMPORTED_MODULE_13__.appendFileSync)(path,start+lines.join(newline)+newline)}function ignoreOutput(dir){const path=(0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(dir,".gitignore"),listed=textOf(path).split(`
`).map(line=>line.trim().replace(/^\/|\/$/g,"")),missing=IGNORED.filter(name=>!listed.includes(name)&&isOurs((0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(dir,name))).map(name=>`/${name}/`);return missing.length===0?"Kept     .gitignore (nothing to add)":(appendLines(path,missing),`Added to .gitignore: ${missing.join(" ")}`)}var FROM_GIT=/"kernel-benchmarks"\s*:\s*"git(?:hub:|\+|:)/;function allowGit(dir){const path=(0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(dir,".npmrc");return!FROM_GIT.
test(textOf((0,node_path__WEBPACK_IMPORTED_MODULE_14__.join)(dir,"package.json")))||/^\s*allow-git\s*=/m.test(textOf(path))?[]:(appendLines(path,["allow-git=root"]),["Added to .npmrc: allow-git=root (npm 12 needs it to install this package again)"])}}),95637:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{hD:()=>quote,lD:()=>split});class Shlexer{constructor(string){this.i=0,this.string=string,this.whitespace=` 	\r
`,this.quotes=`'"`,this.escapes="\\",this.escapedQuotes='"',this.ansiCQuotes=!0,this.localeQuotes=!0,this.debug=!1}readChar(){return this.string.charAt(this.i++)}processEscapes(string,quote2,isAnsiCQuote){if(!isAnsiCQuote&&!this.escapedQuotes.includes(quote2))return string;const anyEscape="["+this.escapes.replace(/(.)/g,"\\$1")+"]";if(!isAnsiCQuote&&this.escapedQuotes.includes(quote2)){const re=new RegExp(anyEscape+"("+anyEscape+"|\\"+quote2+")","g");return string.replace(re,"$1")}if(isAnsiCQuote){
const patterns={"([\\\\'\"?])":x=>x,a:()=>"\x07",b:()=>"\b","e|E":()=>"\x1B",f:()=>"\f",n:()=>`
`,r:()=>"\r",t:()=>"	",v:()=>"\v","([0-7]{1,3})":x=>String.fromCharCode(parseInt(x,8)),"x([0-9a-fA-F]{1,2})":x=>String.fromCharCode(parseInt(x,16)),"u([0-9a-fA-F]{1,4})":x=>String.fromCharCode(parseInt(x,16)),"U([0-9a-fA-F]{1,8})":x=>String.fromCharCode(parseInt(x,16)),"c(.)":x=>x==="?"?"\x7F":x==="@"?"\0":String.fromCharCode(x.charCodeAt(0)&31)},re=new RegExp(anyEscape+"("+Object.keys(patterns).join("|")+")","g");return string.replace(re,function(m,p1){for(const matched in patterns){const mm=new RegExp(
"^"+matched+"$").exec(p1);if(mm!==null)return patterns[matched].apply(null,mm.slice(1))}})}}*[Symbol.iterator](){let inQuote=!1,inDollarQuote=!1,escaped=!1,lastDollar=-2,token;for(this.debug&&console.log("full input:",">"+this.string+"<");;){const pos=this.i,char=this.readChar();if(this.debug&&console.log("position:",pos,"input:",">"+char+"<","accumulated:",token,"inQuote:",inQuote,"inDollarQuote:",inDollarQuote,"lastDollar:",lastDollar,"escaped:",escaped),char===""){if(inQuote)throw new Error("\
Got EOF while in a quoted string");if(escaped)throw new Error("Got EOF while in an escape sequence");token!==void 0&&(yield token);return}if(escaped){char===`
`||(inQuote?token=(token||"")+escaped+char:token=(token||"")+char),escaped=!1;continue}if(this.escapes.includes(char)&&(!inQuote||inDollarQuote!==!1||this.escapedQuotes.includes(inQuote))){escaped=char;continue}if(inQuote!==!1){if(char===inQuote){token=this.processEscapes(token,inQuote,inDollarQuote==="'"),inQuote=!1,inDollarQuote=!1;continue}token=(token||"")+char;continue}if(this.quotes.includes(char)){inQuote=char,lastDollar===pos-1&&(char==="'"&&!this.ansiCQuotes||char==='"'&&!this.localeQuotes||
(inDollarQuote=char)),token=token||"",inDollarQuote!==!1&&(token=token.slice(0,-1));continue}if(inQuote===!1&&char==="$"&&(lastDollar=pos),this.whitespace.includes(char)){token!==void 0&&(yield token),token=void 0;continue}token=(token||"")+char}}}function split(s){return Array.from(new Shlexer(s))}function quote(s){return s===""?"''":/[^\w@%\-+=:,./]/.test(s)?("'"+s.replace(/('+)/g,`'"$1"'`)+"'").replace(/^''|''$/g,""):s}function join(args){if(!Array.isArray(args))throw new TypeError("args shou\
ld be an array");return args.map(quote).join(" ")}})};
