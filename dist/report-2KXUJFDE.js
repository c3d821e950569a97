"use strict";
var v=Object.freeze,m=Object.defineProperty;var j=Object.getOwnPropertyDescriptor;var D=Object.getOwnPropertyNames;var L=Object.prototype.hasOwnProperty;var P=(e,r)=>{for(var s in r)m(e,s,{get:r[s],enumerable:!0})},z=(e,r,s,o)=>{if(r&&typeof r=="object"||typeof r=="function")for(let i of D(r))!L.call(e,i)&&i!==s&&m(e,i,{get:()=>r[i],enumerable:!(o=j(r,i))||o.enumerable});return e};var N=e=>z(m({},"__esModule",{value:!0}),e);var w=(e,r)=>v(m(e,"raw",{value:v(r||e.slice())}));var G={};P(G,{command:()=>O});module.exports=N(G);var h=require("./chunk-Y3V6V7D4.js"),E=require("./chunk-DX5DCT3W.js"),A=require("./chunk-6K3QSO5N.js"),a=require("./chunk-WMSREYII.js"),Q=require("./chunk-V3MAJBCU.js"),V=require("./chunk-BSCFY5G3.js"),X=require("./chunk-RKZKI6Q3.js"),Z=require("./chunk-BKKB2SQ7.js"),ee=require("./chunk-B3H2PSPC.js"),te=require("./chunk-JRAGFZYG.js"),re=require("./chunk-JQ4O4LOE.js"),ae=require("./chunk-Z4I3HSVR.js"),oe=require("./chunk-ANC2VKT5.js"),se=require("./chunk-CO6QUN4U.js"),ne=require("./chunk-H4IQZRFG.js"),
ie=require("./chunk-7H63PLWG.js"),le=require("./chunk-WJA55MKK.js"),de=require("./chunk-MW3RYUVW.js"),ce=require("./chunk-YQLKPVJC.js"),C=require("./chunk-4AUDETQD.js"),me=require("./chunk-QBY67BVS.js"),ue=require("./chunk-XSIDDILU.js"),pe=require("./chunk-WNLPFLYW.js"),fe=require("./chunk-MNAQKDXT.js"),$=require("./chunk-PGJRKY2T.js"),he=require("./chunk-MMWXDB56.js"),$e=require("./chunk-LDCKHQLP.js"),S=require("node:crypto"),q;function U({repos:e,exceptions:r,generatedAt:s,policy:o}){const i=new Map;
for(const{rule:t,repos:d,expires:H,status:T}of r)if(T!=="ended")for(const b of d)i.set(b,[...i.get(b)??[],`${t} until ${H}`]);const l={name:t=>t.name,wave:t=>t.wave,state:t=>t.state,detail:t=>t.detail,selected_by:t=>t.selectedBy,commit:t=>t.commit,release:t=>t.holds?.release,baseline:t=>t.holds?.baseline,mode:t=>t.holds?.mode,exceptions:t=>i.get(t.name)?.join("; "),pull_request_status:t=>t.pullRequest?.status,pull_request_url:t=>t.pullRequest?.url,cause_commit:t=>t.cause?.commit,cause_author:t=>t.
cause?.author,cause_time:t=>t.cause?.at,cause_pull_request_url:t=>t.cause?.pullRequestUrl,own_hook_files:t=>t.ownHooks?.files,own_hook_files_broken:t=>t.ownHooks?.broken,policy_commit:()=>o.commit,generated_at:()=>s},c=e.map(t=>Object.values(l).map(d=>d(t)));return(0,h.csv)(Object.keys(l),c)}function W({deviations:e}){return(0,h.csv)({repo:"repo",kind:"kind",what:"what",route:"route",by:"by",at:"at",commit:"commit",author:"author",pullRequestUrl:"pull_request_url",checkRequired:"check_required",
seenAt:"seen_at",endedAt:"ended_at",outcome:"outcome"},e)}var g=`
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
`,y=`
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
`,u=class{markup;constructor(e){this.markup=e}};function n(e,...r){return new u(String.raw({raw:e},...r.map(k)))}function k(e){return e instanceof u?e.markup:Array.isArray(e)?e.map(k).join(""):e===!1?"":String(e??"").replace(/[&<>"']/g,r=>`&#${r.charCodeAt(0)};`)}function B(e){const{policy:r,generatedAt:s,repos:o,waves:i,exceptions:l,deviations:c}=e,t=(0,a.tallyOf)(o);return n(q||(q=w([`<!doctype html>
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
`,`
<footer>A current repo has the hooks committed on its default branch. That does not prove that they run on every laptop.</footer>
<script>`,`<\/script>
</html>
`])),x(g),x(y),r.repo,s.slice(0,10),new u(g),p(r.repo,r.url),r.commit.slice(0,7),s.slice(0,16).replace("T"," at "),e.alerts.map(d=>n`<p class="alert">${d}</p>`),(0,a.describeFleet)(e),(0,a.describeRemaining)(e),_(t),a.DISPLAY_ORDER.map(d=>n`<button data-state="${d}"><b>${(0,$.grouped)(t[d])}</b>${d}</button>`),f("waves",["Wave","Release","Repos","Current","Promotion"],"Repos",(0,a.waveProgress)(e).map(I)),l.length>0&&n`<h2>Exceptions</h2>${f("exceptions",["Rule","Repos","Reason","Owner","Last da\
y"],"Reason",l.map(F))}`,R("state",a.DISPLAY_ORDER),R("wave",i.map(({name:d})=>d)),f("repos",["Repo","Wave","State","Detail","Own hooks"],"Detail",(0,a.worstFirst)(o).map(J)),c.length>0&&n`<h2>Drift and bypasses</h2>${f("deviations",["Repo","Seen (UTC)","What","How","Ended"],"What",c.map(Y))}`,new u(y)).markup}function x(e){return`sha256-${(0,S.createHash)("sha256").update(e).digest("base64")}`}function p(e,r){return r!==null&&/^https?:\/\//.test(r)?n`<a href="${r}">${e}</a>`:n`${e}`}function R(e,r){
const s=r.map(o=>n`<option value="${o}">${o}</option>`);return n`<select name="${e}" aria-label="${e}"><option value="">Every ${e}</option>${s}</select>`}function f(e,r,s,o){const i=r.map(l=>l===s?n`<th class="wide">${l}</th>`:n`<th>${l}</th>`);return n`<div class="scroll"><table id="${e}"><thead><tr>${i}</tr></thead><tbody>\n${o}</tbody></table></div>`}function _(e){let r=0;const s=a.DISPLAY_ORDER.filter(o=>e[o]>0).map(o=>{const i=r;return r+=e[o],n`<rect data-state="${o}" x="${i}" width="${e[o]}" height="1"><title>${e[o]} ${o}</title></rect>`});
return n`<svg role="img" aria-label="${(0,a.describeTally)(e)}" viewBox="0 0 ${r} 1" preserveAspectRatio="none">${s}</svg>`}function I(e){return n`<tr><td>${e.name}</td><td>${(0,a.describeRelease)(e)}</td>
<td>${_(e.tally)}<small>${(0,a.describeTally)(e.tally)}</small></td>
<td>${e.percentCurrent}% of ${(0,$.grouped)(e.targets)}</td><td>${e.promotion}</td></tr>\n`}function F({rule:e,repos:r,reason:s,owner:o,expires:i,status:l}){return n`<tr><td>${e}</td><td>${r.join(", ")}</td><td>${s}</td><td>${o}</td><td>${i} <small>${l}</small></td></tr>\n`}function Y(e){const{repo:r,seenAt:s,what:o,kind:i,pullRequestUrl:l,at:c,checkRequired:t}=e;return n`<tr><td>${r} <small>${t&&"required the check"}</small></td><td>${(0,a.describeTime)(s)}</td><td>${o??i}</td>
<td>${p((0,a.describeRoute)(e),l)} <small>${c&&(0,a.describeTime)(c)}</small></td><td>${(0,a.describeEnd)(e)}</td></tr>\n`}function J(e){const{holds:r,pullRequest:s}=e;return n`<tr data-state="${e.state}" data-wave="${e.wave}"><td>${p(e.name,e.url)}</td>
<td>${e.wave} <small>${e.selectedBy}</small></td>
<td class="state">${e.state} ${r&&n`<small>holds ${(0,a.describeHolding)(e)}</small>`}</td>
<td>${(0,a.describeDetail)(e)} ${s&&n`<small>${p(`Pull request ${s.status}`,s.url)}</small>`}</td>
<td>${(0,a.describeOwnHooks)(e)}</td></tr>\n`}var M={pretty:E.renderReport,json:e=>JSON.stringify(e,null,2),csv:U,"deviations-csv":W,html:B},O=(0,C.defineCommand)({options:{format:{help:"The default is pretty. deviations-csv lists each drift and bypass, ended ones too.",choices:["pretty","json","csv","html","deviations-csv"]}},notes:a.CONNECTION_HELP,examples:["hooksteward report","hooksteward report --format html > report.html"],async run({format:e="pretty"}){return console.log(M[e](await(0,A.readOrgReport)()).
trimEnd()),0}});
