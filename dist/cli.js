#!/usr/bin/env node
"use strict";
var c=Object.create;var m=Object.defineProperty;var u=Object.getOwnPropertyDescriptor;var w=Object.getOwnPropertyNames;var y=Object.getPrototypeOf,k=Object.prototype.hasOwnProperty;var f=(o,e,t,a)=>{if(e&&typeof e=="object"||typeof e=="function")for(let s of w(e))!k.call(o,s)&&s!==t&&m(o,s,{get:()=>e[s],enumerable:!(a=u(e,s))||a.enumerable});return o};var r=(o,e,t)=>(t=o!=null?c(y(o)):{},f(e||!o||!o.__esModule?m(t,"default",{value:o,enumerable:!0}):t,o));var d=require("./chunk-JQ4O4LOE.js"),h=require("./chunk-J43JORPS.js"),b=require("./chunk-IN2B6UAP.js"),p=require("./chunk-MMWXDB56.js"),n=require("./chunk-LDCKHQLP.js"),i={check:{summary:"Lint a repo's hooks and run its scenarios.",load:()=>Promise.resolve().then(()=>r(require("./check-RDJQ2NBG.js")))},try:{summary:"Show what this repo's hooks would do with one call.",load:()=>Promise.resolve().then(()=>r(require("./try-4ALCT4ZW.js")))},init:{summary:"Add the baseline to this repo, or create a p\
olicy repo.",load:()=>Promise.resolve().then(()=>r(require("./init-IS7CE3RU.js")))},doctor:{summary:"Find out whether hooks are live on this machine.",load:()=>Promise.resolve().then(()=>r(require("./doctor-MQ6ZRT65.js")))},logs:{summary:"Sum up audit logs, or replay them against a policy.",load:()=>Promise.resolve().then(()=>r(require("./logs-HXHTGQP2.js")))},plan:{summary:"Show what a rollout would change, without writing.",load:()=>Promise.resolve().then(()=>r(require("./plan-QQT4DQAU.js")))},
sync:{summary:"Open and update the rollout's pull requests, once.",load:()=>Promise.resolve().then(()=>r(require("./sync-6E2UBV5H.js")))},report:{summary:"Show the state of every repo in the org.",load:()=>Promise.resolve().then(()=>r(require("./report-DCIH5ETD.js")))},serve:{summary:"Run the GitHub App.",load:()=>Promise.resolve().then(()=>r(require("./serve-MK4XH6HP.js")))}},g=`Hooksteward tests AI coding-agent hooks, and keeps an org on a baseline that works.

Usage: hooksteward <command> [options]

Commands:
${(0,h.twoColumns)(Object.entries(i).map(([o,{summary:e}])=>[o,e]))}

Examples:
  hooksteward check
  hooksteward try "sudo id"
  hooksteward check --help

Exit code 0: fine. 1: the check failed. 2: it could not run.`;async function l([o="--help",...e]){if(o==="help"&&e[0]!==void 0)return l([e[0],"--help"]);if(["--help","-h","help"].includes(o))return console.log(g),0;if(o==="--version")return console.log(d.package_default.version),0;const t=Object.hasOwn(i,o)?i[o]:void 0;if(!t)throw new n.UserError(`"${o}" is not a command. ${(0,p.suggest)(o,Object.keys(i))}`);const{command:a}=await t.load();return a({name:o,summary:t.summary,args:e})}l(process.argv.
slice(2)).then(o=>{process.exitCode=o},o=>{console.error("hooksteward:",o instanceof n.UserError?o.message:o),process.exitCode=2});
