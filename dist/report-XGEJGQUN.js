"use strict";
var I=Object.freeze,y=Object.defineProperty;var ie=Object.getOwnPropertyDescriptor;var se=Object.getOwnPropertyNames;var ne=Object.prototype.hasOwnProperty;var ae=(t,e)=>{for(var r in e)y(t,r,{get:e[r],enumerable:!0})},le=(t,e,r,o)=>{if(e&&typeof e=="object"||typeof e=="function")for(let s of se(e))!ne.call(t,s)&&s!==r&&y(t,s,{get:()=>e[s],enumerable:!(o=ie(e,s))||o.enumerable});return t};var de=t=>le(y({},"__esModule",{value:!0}),t);var N=(t,e)=>I(y(t,"raw",{value:I(e||t.slice())}));var Re={};ae(Re,{command:()=>W});module.exports=de(Re);var M=require("./chunk-YB3T3KGL.js"),z=require("./chunk-ON7BQQTC.js"),c=require("./chunk-ORPHDDDS.js"),Te=require("./chunk-RKZKI6Q3.js"),Pe=require("./chunk-BKKB2SQ7.js"),De=require("./chunk-34JU6KYF.js"),je=require("./chunk-F6C7PNSU.js"),Le=require("./chunk-UQWKVCRC.js"),Be=require("./chunk-JQ4O4LOE.js"),Je=require("./chunk-BSCFY5G3.js"),Ve=require("./chunk-32EZJ72X.js"),Fe=require("./chunk-YQLKPVJC.js"),He=require("./chunk-WXRDRAE4.js"),Me=require("./chunk-GOASBHF2.js"),ze=require("./chunk-PNX3KWWR.js"),
Qe=require("./chunk-YCMKSSFF.js"),Ue=require("./chunk-MNAQKDXT.js"),Ye=require("./chunk-MW3RYUVW.js"),Q=require("./chunk-4AUDETQD.js"),We=require("./chunk-QBY67BVS.js"),E=require("./chunk-AGCOB46Q.js"),Ke=require("./chunk-MMWXDB56.js"),Ze=require("./chunk-LDCKHQLP.js"),Y=require("node:crypto"),H,ce=46,fe=/\\(\\)?/g,ue=RegExp(`[^.[\\]]+|\\[(?:([^"'][^[]*)|(["'])((?:(?!\\2)[^\\\\]|\\\\.)*?)\\2)\\]|(?=(?:\\.|\\[\\])(?:\\.|\\[\\]|$))`,"g"),me=/\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/,pe=/^\w*$/,
he=function(t){return Object.prototype.toString.call(t)},R=function(t){const e=typeof t;return e==="symbol"||e==="object"&&t&&he(t)==="[object Symbol]"},ge=function(t,e){if(Array.isArray(t))return!1;const r=typeof t;return r==="number"||r==="symbol"||r==="boolean"||!t||R(t)?!0:pe.test(t)||!me.test(t)||e!=null&&t in Object(e)},_e=function(t){const e=[];return t.charCodeAt(0)===ce&&e.push(""),t.replace(ue,function(r,o,s,n){let l=r;s?l=n.replace(fe,"$1"):o&&(l=o.trim()),e.push(l)}),e},be=function(t,e){
return Array.isArray(t)?t:ge(t,e)?[t]:_e(t)},ye=function(t){if(typeof t=="string"||R(t))return t;const e=`${t}`;return e=="0"&&1/t==-1/0?"-0":e},ve=function(t,e){e=be(e,t);let r=0;const o=e.length;for(;t!=null&&r<o;)t=t[ye(e[r++])];return r&&r===o?t:void 0},$e=function(t){return typeof t=="object"&&t!==null&&!Array.isArray(t)},C=function(t){if(t==null)return[void 0,void 0];if(typeof t!="object")return[Error('Invalid option "columns": expect an array or an object')];if(Array.isArray(t)){const e=[];
for(const r of t)if(typeof r=="string")e.push({key:r,header:r});else if(typeof r=="object"&&r!==null&&!Array.isArray(r)){if(!r.key)return[Error('Invalid column definition: property "key" is required')];r.header===void 0&&(r.header=r.key),e.push(r)}else return[Error("Invalid column definition: expect a string or an object")];t=e}else{const e=[];for(const r in t)e.push({key:r,header:t[r]});t=e}return[void 0,t]},h=class U extends Error{constructor(e,r,...o){Array.isArray(r)&&(r=r.join(" ")),super(r),
Error.captureStackTrace!==void 0&&Error.captureStackTrace(this,U),this.code=e;for(const s of o)for(const n in s){const l=s[n];this[n]=Buffer.isBuffer(l)?l.toString():l==null?l:JSON.parse(JSON.stringify(l))}}},we=function(t){return t.replace(/([A-Z])/g,function(e,r){return"_"+r.toLowerCase()})},T=function(t){const e={};for(const s in t)e[we(s)]=t[s];if(e.bom===void 0||e.bom===null||e.bom===!1)e.bom=!1;else if(e.bom!==!0)return[new h("CSV_OPTION_BOOLEAN_INVALID_TYPE",["option `bom` is optional and\
 must be a boolean value,",`got ${JSON.stringify(e.bom)}`])];if(e.delimiter===void 0||e.delimiter===null)e.delimiter=",";else if(Buffer.isBuffer(e.delimiter))e.delimiter=e.delimiter.toString();else if(typeof e.delimiter!="string")return[new h("CSV_OPTION_DELIMITER_INVALID_TYPE",["option `delimiter` must be a buffer or a string,",`got ${JSON.stringify(e.delimiter)}`])];if(e.quote===void 0||e.quote===null)e.quote='"';else if(e.quote===!0)e.quote='"';else if(e.quote===!1)e.quote="";else if(Buffer.isBuffer(
e.quote))e.quote=e.quote.toString();else if(typeof e.quote!="string")return[new h("CSV_OPTION_QUOTE_INVALID_TYPE",["option `quote` must be a boolean, a buffer or a string,",`got ${JSON.stringify(e.quote)}`])];if((e.quoted===void 0||e.quoted===null)&&(e.quoted=!1),e.escape_formulas===void 0||e.escape_formulas===null)e.escape_formulas=!1;else if(typeof e.escape_formulas!="boolean")return[new h("CSV_OPTION_ESCAPE_FORMULAS_INVALID_TYPE",["option `escape_formulas` must be a boolean,",`got ${JSON.stringify(
e.escape_formulas)}`])];if((e.quoted_empty===void 0||e.quoted_empty===null)&&(e.quoted_empty=void 0),e.quoted_match===void 0||e.quoted_match===null||e.quoted_match===!1?e.quoted_match=null:Array.isArray(e.quoted_match)||(e.quoted_match=[e.quoted_match]),e.quoted_match)for(const s of e.quoted_match){const n=typeof s=="string",l=s instanceof RegExp;if(!n&&!l)return[new h("CSV_OPTION_QUOTED_MATCH",["option `quoted_match` must be a string or a regex,",`got ${JSON.stringify(e.quoted_match)}`])]}if((e.
quoted_string===void 0||e.quoted_string===null)&&(e.quoted_string=!1),(e.eof===void 0||e.eof===null)&&(e.eof=!0),e.escape===void 0||e.escape===null)e.escape='"';else if(Buffer.isBuffer(e.escape))e.escape=e.escape.toString();else if(typeof e.escape!="string")return[Error(`Invalid Option: escape must be a buffer or a string, got ${JSON.stringify(e.escape)}`)];if(e.escape.length>1)return[Error(`Invalid Option: escape must be one character, got ${e.escape.length} characters`)];if(e.header===void 0||
e.header===null||e.header===!1)e.header=!1;else if(e.header!==!0)throw new h("CSV_INVALID_OPTION_HEADER",["option `header` is expected to be a boolean,",`got ${JSON.stringify(e.header)}`],e);if(e.header_as_comment===void 0||e.header_as_comment===null||e.header_as_comment===!1)e.header_as_comment=!1;else if(e.header_as_comment===!0)e.header_as_comment="#";else if(Buffer.isBuffer(e.header_as_comment))e.header_as_comment=e.header_as_comment.toString();else if(typeof e.header_as_comment!="string")throw new h(
"CSV_INVALID_OPTION_HEADER_AS_COMMENT",["option `header_as_comment` must be a boolean, a string or a buffer,",`got ${JSON.stringify(e.header_as_comment)}`],e);const[r,o]=C(e.columns);if(r!==void 0)return[r];if(e.columns=o,(e.quoted===void 0||e.quoted===null)&&(e.quoted=!1),(e.cast===void 0||e.cast===null)&&(e.cast={}),(e.cast.bigint===void 0||e.cast.bigint===null)&&(e.cast.bigint=s=>""+s),(e.cast.boolean===void 0||e.cast.boolean===null)&&(e.cast.boolean=s=>s?"1":""),(e.cast.date===void 0||e.cast.
date===null)&&(e.cast.date=s=>""+s.getTime()),(e.cast.number===void 0||e.cast.number===null)&&(e.cast.number=s=>""+s),(e.cast.object===void 0||e.cast.object===null)&&(e.cast.object=s=>JSON.stringify(s)),(e.cast.string===void 0||e.cast.string===null)&&(e.cast.string=function(s){return s}),e.on_record!==void 0&&typeof e.on_record!="function")return[Error('Invalid Option: "on_record" must be a function.')];if(e.quote_record_delimiter===void 0||e.quote_record_delimiter===null)e.quote_record_delimiter=
!e.record_delimiter;else if(typeof e.quote_record_delimiter!="boolean")return[new h("CSV_OPTION_QUOTE_RECORD_DELIMITER_INVALID_TYPE",["option `quote_record_delimiter` must be a boolean,",`got ${JSON.stringify(e.quote_record_delimiter)}`])];if(e.record_delimiter===void 0||e.record_delimiter===null)e.record_delimiter=`
`;else if(Buffer.isBuffer(e.record_delimiter))e.record_delimiter=e.record_delimiter.toString();else if(typeof e.record_delimiter!="string")return[Error(`Invalid Option: record_delimiter must be a buffer or a string, got ${JSON.stringify(e.record_delimiter)}`)];switch(e.record_delimiter){case"unix":e.record_delimiter=`
`;break;case"mac":e.record_delimiter="\r";break;case"windows":e.record_delimiter=`\r
`;break;case"ascii":e.record_delimiter="";break;case"unicode":e.record_delimiter="\u2028";break}return[void 0,e]},qe=Buffer.from([239,187,191]),P=function(t,e){return e.some(r=>r.length!==0&&(t.indexOf(r)!==-1||r.length>1&&(t+r).indexOf(r)<t.length))},D=function(t,e){return e?e.some(r=>typeof r=="string"?t.indexOf(r)!==-1:t.search(r)!==-1):!1},Oe=function(t,e,r){return{options:t,state:e,info:r,__transform:function(o,s){if(!Array.isArray(o)&&typeof o!="object")return Error(`Invalid Record: expec\
t an array or an object, got ${JSON.stringify(o)}`);if(this.info.records===0){if(Array.isArray(o)){if(this.options.header===!0&&this.options.columns===void 0)return Error("Undiscoverable Columns: header option requires column option or object records")}else if(this.options.columns===void 0){const[i,f]=C(Object.keys(o));if(i)return;this.options.columns=f}}if(this.info.records===0){this.bom(s);const i=this.headers(s);if(i)return i}try{this.options.on_record&&this.options.on_record(o,this.info.records)}catch(i){
return i}let n,l;if(this.options.eof){if([n,l]=this.stringify(o),n)return n;if(l===void 0)return;l=l+this.options.record_delimiter}else{if([n,l]=this.stringify(o),n)return n;if(l===void 0)return;(this.options.header||this.info.records)&&(l=this.options.record_delimiter+l)}this.info.records++,s(l)},stringify:function(o,s=!1){if(typeof o!="object")return[void 0,o];const{columns:n}=this.options,l=[];if(Array.isArray(o)){const f=n?Math.min(o.length,n.length):o.length;for(let d=0;d<f;d++){const m=o[d],
[a,g]=this.__cast(m,{index:d,column:d,records:this.info.records,header:s});if(a)return[a];l[d]=[g,m]}}else for(let f=0;f<n.length;f++){const d=ve(o,n[f].key),[m,a]=this.__cast(d,{index:f,column:n[f].key,records:this.info.records,header:s});if(m)return[m];l[f]=[a,d]}let i="";for(let f=0;f<l.length;f++){let d,m,[a,g]=l[f];if(typeof a=="string")d=this.options;else if($e(a)){if(d={...a},a=d.value,delete d.value,typeof a!="string"&&a!==void 0&&a!==null&&m)return[Error(`Invalid Casting Value: returned\
 value must return a string, null or undefined, got ${JSON.stringify(a)}`)];if(d={...this.options,...d},[m,d]=T(d),m!==void 0)return[m]}else if(a==null)d=this.options;else return[Error(`Invalid Casting Value: returned value must return a string, an object, null or undefined, got ${JSON.stringify(a)}`)];const{delimiter:S,escape:_,quote:p,quoted:K,quoted_empty:b,quoted_string:$,quoted_match:x,record_delimiter:Z,quote_record_delimiter:G,escape_formulas:X}=d;if(a===""&&g==="")(D(a,x)||b===!0||$===!0&&
b!==!1)===!0&&(a=p+a+p),i+=a;else if(a){if(typeof a!="string")return[Error(`Formatter must return a string, null or undefined, got ${JSON.stringify(a)}`)];const A=P(a,[S]),w=p!==""&&a.indexOf(p)>=0,ee=a.indexOf(_)>=0&&_!==p,te=P(a,[Z,...G===!1?[]:[`
`,"\r"]]),re=$&&typeof g=="string",oe=D(a,x);if(X)switch(a[0]){case"-":if(typeof g=="number"||typeof g=="bigint")break;a=`'${a}`;break;case"=":case"+":case"@":case"	":case"\r":case"\uFF1D":case"\uFF0B":case"\uFF0D":case"\uFF20":a=`'${a}`;break}const k=w===!0||A||te||K||re||oe;k===!0&&ee===!0&&(a=a.replaceAll(_,()=>_+_)),w===!0&&(a=a.replaceAll(p,()=>_+p)),k===!0&&(a=p+a+p),i+=a}else(b===!0||g===""&&$===!0&&b!==!1)&&(i+=p+p);f!==l.length-1&&(i+=S)}return[void 0,i]},bom:function(o){this.options.bom===
!0&&o(qe)},headers:function(o){if(this.options.header===!1||this.options.columns===void 0)return;let s,n=this.options.columns.map(l=>l.header);if(this.options.eof?([s,n]=this.stringify(n,!0),n+=this.options.record_delimiter):[s,n]=this.stringify(n,!0),s)return s;this.options.header_as_comment&&(n=this.options.header_as_comment+" "+n),o(n)},__cast:function(o,s){const n=typeof o;try{return n==="string"?[void 0,this.options.cast.string(o,s)]:n==="bigint"?[void 0,this.options.cast.bigint(o,s)]:n==="\
number"?[void 0,this.options.cast.number(o,s)]:n==="boolean"?[void 0,this.options.cast.boolean(o,s)]:o instanceof Date?[void 0,this.options.cast.date(o,s)]:n==="object"&&o!==null?[void 0,this.options.cast.object(o,s)]:o===null&&this.options.cast.null!==void 0?[void 0,this.options.cast.null(o,s)]:o===void 0&&this.options.cast.undefined!==void 0?[void 0,this.options.cast.undefined(o,s)]:[void 0,o]}catch(l){return[l]}}}},Ee=function(t,e={}){const r=[],[o,s]=T(e);if(o!==void 0)throw o;const i=Oe(s,{
stop:!1},{records:0});for(const f of t){const d=i.__transform(f,function(m){r.push(m)});if(d!==void 0)throw d}if(r.length===0){i.bom(d=>{r.push(d)});const f=i.headers(d=>{r.push(d)});if(f!==void 0)throw f}return r.join("")};function Se({repos:t,exceptions:e,generatedAt:r,policy:o}){const s=new Map;for(const{rule:i,repos:f,expires:d,status:m}of e)if(m!=="ended")for(const a of f)s.set(a,[...s.get(a)??[],`${i} until ${d}`]);const n={name:i=>i.name,wave:i=>i.wave,state:i=>i.state,detail:i=>i.detail,
selected_by:i=>i.selectedBy,commit:i=>i.commit,release:i=>i.holds?.release,baseline:i=>i.holds?.baseline,mode:i=>i.holds?.mode,exceptions:i=>s.get(i.name)?.join("; "),pull_request_status:i=>i.pullRequest?.status,pull_request_url:i=>i.pullRequest?.url,cause_commit:i=>i.cause?.commit,cause_author:i=>i.cause?.author,cause_time:i=>i.cause?.at,cause_pull_request_url:i=>i.cause?.pullRequestUrl,own_hook_files:i=>i.ownHooks?.files,own_hook_files_broken:i=>i.ownHooks?.broken,policy_commit:()=>o.commit,generated_at:()=>r},
l=t.map(i=>Object.values(n).map(f=>f(i)));return Ee([Object.keys(n),...l],{escape_formulas:!0})}var j=`
:root { color-scheme: light dark; --ink: #1f2328; --soft: #59636e; --line: #d1d9e0; --page: #fff; --card: #f6f8fa; --link: #0969da; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #f0f6fc; --soft: #9198a1; --line: #3d444d; --page: #0d1117; --card: #151b23; --link: #4493f8; }
}
[data-state=current] { --state: #2da44e; }
[data-state=behind] { --state: #54aeff; }
[data-state=drifted] { --state: #e09b13; }
[data-state=bypassed] { --state: #cf222e; }
[data-state=unknown] { --state: #a475f9; }
[data-state=not-started] { --state: #afb8c1; }
[data-state=excluded] { --state: #6e7781; }
[data-state=skipped] { --state: #8c959f; }
* { box-sizing: border-box; }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--page); max-width: 76rem; margin: 0 auto; padding: 2rem 1.25rem; }
h1 { margin: 0; font-size: 1.6rem; }
h2 { margin: 2rem 0 .6rem; font-size: 1.15rem; }
a { color: var(--link); text-decoration: none; }
a:hover { text-decoration: underline; }
small, footer, th, output { color: var(--soft); }
footer { margin-top: 2rem; font-size: .85rem; }
.alert { border-left: 4px solid #e09b13; background: var(--card); padding: .6rem .9rem; margin: .5rem 0; }
.cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr)); gap: .6rem; margin: 1.25rem 0; }
.cards button { font: inherit; color: inherit; text-align: left; cursor: pointer; background: var(--card); border: 1px solid var(--line); border-top: 4px solid var(--state); border-radius: 6px; padding: .5rem .75rem; }
.cards button[aria-pressed=true] { outline: 2px solid var(--state); }
.cards b { display: block; font-size: 1.5rem; }
svg { display: block; width: 100%; height: 1rem; border-radius: 4px; background: var(--card); margin: .25rem 0; }
rect { fill: var(--state); }
.scroll { overflow-x: auto; }
table { width: 100%; min-width: 44rem; border-collapse: collapse; table-layout: fixed; }
th, td { text-align: left; vertical-align: top; padding: .4rem .6rem; border-bottom: 1px solid var(--line); overflow-wrap: anywhere; }
th { font-size: .85rem; }
th.wide { width: 36%; }
td small { display: block; }
.state::before { content: ""; display: inline-block; width: .6rem; height: .6rem; margin-right: .4rem; border-radius: 50%; background: var(--state); }
form { display: flex; flex-wrap: wrap; gap: .6rem; align-items: center; margin-bottom: .6rem; }
input, select { font: inherit; padding: .3rem .5rem; border: 1px solid var(--line); border-radius: 6px; background: var(--page); color: inherit; }
input { flex: 1 1 14rem; }
@media print { form { display: none; } * { print-color-adjust: exact; } }
`,L=`
const form = document.forms.filter;
const cards = document.querySelectorAll(".cards button");
const rows = Array.from(document.querySelectorAll("#repos tbody tr"), (row) => ({
  row,
  text: Array.from(row.cells, (cell) => cell.textContent).join(" ").toLowerCase(),
}));
function filter() {
  const { search, state, wave, shown } = form.elements;
  const words = search.value.toLowerCase().split(/\\s+/);
  for (const { row, text } of rows) {
    row.hidden = !(
      ["", row.dataset.state].includes(state.value) &&
      ["", row.dataset.wave].includes(wave.value) &&
      words.every((word) => text.includes(word))
    );
  }
  for (const card of cards) card.ariaPressed = card.dataset.state === state.value;
  shown.value = rows.filter(({ row }) => !row.hidden).length + " of " + rows.length + " repos";
}
for (const card of cards) {
  card.addEventListener("click", () => {
    form.elements.state.value = card.ariaPressed === "true" ? "" : card.dataset.state;
    filter();
  });
}
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
filter();
`,v=class{markup;constructor(t){this.markup=t}};function u(t,...e){return new v(String.raw({raw:t},...e.map(B)))}function B(t){return t instanceof v?t.markup:Array.isArray(t)?t.map(B).join(""):t===!1?"":String(t??"").replace(/[&<>"']/g,e=>`&#${e.charCodeAt(0)};`)}function xe(t){const{policy:e,generatedAt:r,repos:o,waves:s,exceptions:n}=t,l=(0,c.tallyOf)(o);return u(H||(H=N([`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="content-security-policy" content="default-src 'none'; style-src '`,"'; script-src '",`'">
<title>Hooksteward: `,", ",`</title>
<style>`,`</style>
<h1>Hook rollout report</h1>
<small>`," at ",", on ",` UTC</small>
`,`
<p><b>`,"</b> ",`</p>
`,`
<div class="cards">`,`</div>
<h2>Waves</h2>
`,`
`,`
<h2>Repos</h2>
<form name="filter">
<input name="search" type="search" aria-label="Search" placeholder="Search by name, author or detail">
`,"",`
<output name="shown"></output>
</form>
`,`
<footer>A current repo has the hooks committed on its default branch. That does not prove that they run on every laptop.</footer>
<script>`,`<\/script>
</html>
`])),J(j),J(L),e.repo,r.slice(0,10),new v(j),q(e.repo,e.url),e.commit.slice(0,7),r.slice(0,16).replace("T"," at "),t.alerts.map(i=>u`<p class="alert">${i}</p>`),(0,c.describeFleet)(t),(0,c.describeRemaining)(t),F(l),c.DISPLAY_ORDER.map(i=>u`<button data-state="${i}"><b>${(0,E.grouped)(l[i])}</b>${i}</button>`),O("waves",["Wave","Release","Repos","Current","Promotion"],"Repos",(0,c.waveProgress)(t).map(Ae)),n.length>0&&u`<h2>Exceptions</h2>${O("exceptions",["Rule","Repos","Reason","Owner","Last d\
ay"],"Reason",n.map(ke))}`,V("state",c.DISPLAY_ORDER),V("wave",s.map(({name:i})=>i)),O("repos",["Repo","Wave","State","Detail","Own hooks"],"Detail",(0,c.worstFirst)(o).map(Ie)),new v(L)).markup}function J(t){return`sha256-${(0,Y.createHash)("sha256").update(t).digest("base64")}`}function q(t,e){return e!==null&&/^https?:\/\//.test(e)?u`<a href="${e}">${t}</a>`:u`${t}`}function V(t,e){const r=e.map(o=>u`<option value="${o}">${o}</option>`);return u`<select name="${t}" aria-label="${t}"><option value="">Every ${t}</option>${r}</select>`}
function O(t,e,r,o){const s=e.map(n=>n===r?u`<th class="wide">${n}</th>`:u`<th>${n}</th>`);return u`<div class="scroll"><table id="${t}"><thead><tr>${s}</tr></thead><tbody>\n${o}</tbody></table></div>`}function F(t){let e=0;const r=c.DISPLAY_ORDER.filter(o=>t[o]>0).map(o=>{const s=e;return e+=t[o],u`<rect data-state="${o}" x="${s}" width="${t[o]}" height="1"><title>${t[o]} ${o}</title></rect>`});return u`<svg role="img" aria-label="${(0,c.describeTally)(t)}" viewBox="0 0 ${e} 1" preserveAspectRatio="none">${r}</svg>`}
function Ae(t){return u`<tr><td>${t.name}</td><td>${(0,c.describeRelease)(t)}</td>
<td>${F(t.tally)}<small>${(0,c.describeTally)(t.tally)}</small></td>
<td>${t.percentCurrent}% of ${(0,E.grouped)(t.targets)}</td><td>${t.promotion}</td></tr>\n`}function ke({rule:t,repos:e,reason:r,owner:o,expires:s,status:n}){return u`<tr><td>${t}</td><td>${e.join(", ")}</td><td>${r}</td><td>${o}</td><td>${s} <small>${n}</small></td></tr>\n`}function Ie(t){const{holds:e,pullRequest:r}=t;return u`<tr data-state="${t.state}" data-wave="${t.wave}"><td>${q(t.name,t.url)}</td>
<td>${t.wave} <small>${t.selectedBy}</small></td>
<td class="state">${t.state} ${e&&u`<small>holds ${(0,c.describeHolding)(t)}</small>`}</td>
<td>${(0,c.describeDetail)(t)} ${r&&u`<small>${q(`Pull request ${r.status}`,r.url)}</small>`}</td>
<td>${(0,c.describeOwnHooks)(t)}</td></tr>\n`}var Ne={pretty:M.renderReport,json:t=>JSON.stringify(t,null,2),csv:Se,html:xe},W=(0,Q.defineCommand)({options:{format:{help:"The default is pretty.",choices:["pretty","json","csv","html"]}},notes:c.CONNECTION_HELP,examples:["hooksteward report","hooksteward report --format html > report.html"],async run({format:t="pretty"}){return console.log(Ne[t](await(0,z.readOrgReport)()).trimEnd()),0}});
