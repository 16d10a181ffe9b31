#!/usr/bin/env node
"use strict";var $=require("node:child_process"),d=require("node:events"),i=require("node:fs"),w=require("node:http"),y=require("node:stream/consumers"),E=require("node:util");function h(e){return e instanceof Error?e.message:String(e)}var R=process.env.BENCH_ROOT??/^(.*)\/usr\/local\/bin\/[^/]+$/.exec(process.argv[1]??"")?.[1]??"";function c(e){return R+e}function b(e){return c(`/opt/bench/task/${e}`)}function S(e){Promise.resolve().then(e).catch(t=>{console.error(h(t)),process.exit(1)})}var L=[["Crane Floor Lamp",89,4.7,!0],["Egret Clip Lamp",14,3.2,!0],["Finch Night Lamp",19,4.5,!1],["Heron Desk Lamp",32,4.3,!0],["Alder Task Chair",129,4.4,!0],["Birch Folding Chair",35,3.9,!0],["Cedar Mesh Chair",140,4.8,!1],["Oak Lounge Chair",320,4.9,!0],["Nib Ballpoint Pen",2,3.8,!1],["Quill Fountain Pen",24,4.6,!0],["Reed Gel Pen",3,4.1,!0],["Amber Mug",12,4.2,!0],["Clay Mug",9,4,!0],["Glass Mug",11,3.7,!0],["Moss Mug",15,4.6,!0],["Slate Mug",13,4.4,!0],["Tin Camp Mug",6,4.1,!0],["Aspen Ruled Notebook",7,4,!0],["Fern Dot Notebook",9,4.5,!0],["Hazel Pocket Notebook",4,3.9,!0],["Linden Grid Notebook",8,4.2,!0],["Willow Sketch Notebook",12,4.9,!0]],m=L.map(([e,t,n,a])=>({name:e,price:t,rating:n,inStock:a}));var g=4,T=`
  body { font-family: sans-serif; margin: 2em }
  li form { display: inline; margin-left: 1em }
  #show-filters { display: none }
  @media (max-width: 800px) {
    #show-filters { display: inline }
    #filters:not(.open), #pager { display: none }
  }`;function x(e){return e.replace(/[&<>"]/g,t=>`&#${t.charCodeAt(0)};`)}function v(e,t,n){return`<!doctype html><html lang="en"><meta charset="utf-8"><title>${e}</title>
<style>${T}</style>
<nav><a href="/cart">Cart</a></nav>
<form action="/">
  <input name="q" aria-label="Search" value="${x(t.get("q")??"")}">
  <button type="button" id="show-filters" onclick="filters.className = 'open'">Filters</button>
  <span id="filters">
    <label><input type="checkbox" name="stock"> In stock only</label>
    <input name="rating" aria-label="Least rating">
    <input name="price" aria-label="Highest price">
  </span>
  <button>Go</button>
</form>
<h1>${e}</h1>${n}`}function k(e,{name:t}){let n=e==="add"?"Add":"Remove";return`<form method="post" action="/${e}"><input type="hidden" name="name" value="${t}">
<button aria-label="${n} ${t}">${n}</button></form>`}function C(e){let t=m.filter(({name:r,price:f,rating:O,inStock:N})=>` ${r}`.toLowerCase().includes(` ${e.get("q")??""}`.toLowerCase())&&(N||!e.get("stock"))&&O>=Number(e.get("rating"))&&f<=(Number(e.get("price"))||1/0)),n=Number(e.get("page"))||1,a=t.slice((n-1)*g,n*g).map(r=>{let f=r.inStock?k("add",r):" (sold out)";return`<li>${r.name}, $${r.price}, ${r.rating} stars${f}</li>`}),u=new URLSearchParams({...Object.fromEntries(e),page:String(n+1)}),s=t.length>n*g?`<a id="pager" href="/?${x(u.toString())}">Next page</a>`:"";return v("Products",e,`<ul>${a.join("")}</ul>${s}`)}function P(e){let t=m.filter(({name:n})=>e[n]).map(n=>`<li>${n.name}, $${n.price}, quantity ${e[n.name]}${k("remove",n)}</li>`);return v("Your cart",new URLSearchParams,`<ul>${t.join("")}</ul>`)}var p=b("cart.json"),l=e=>JSON.parse((0,i.readFileSync)(e,"utf8"));S(()=>{let e={start:F,serve:I,verify:M}[process.argv[2]??""];if(!e)throw new Error("Usage: demo-shop start|verify");return e()});async function F(){let e=(0,$.spawn)(process.execPath,[process.argv[1]??"","serve"],{stdio:["ignore","ignore","ignore","ipc"]});e.once("exit",()=>process.exit(1));let[t]=await(0,d.once)(e,"message");console.log(`http://127.0.0.1:${t}/`),e.disconnect(),e.unref()}async function I(){let e=(0,w.createServer)((t,n)=>{A(t,n)});await(0,d.once)(e.listen(0,"127.0.0.1"),"listening"),process.send?.(e.address().port)}async function A(e,t){let{pathname:n,searchParams:a}=new URL(e.url??"/","http://shop");if(e.method==="POST"){let u=new URLSearchParams(await(0,y.text)(e)).get("name"),o=m.find(r=>r.name===u),s=l(p);o&&n==="/remove"&&delete s[o.name],o?.inStock&&n==="/add"&&(s[o.name]=(s[o.name]??0)+1),(0,i.writeFileSync)(p,JSON.stringify(s)),t.writeHead(303,{location:"/cart"}).end();return}t.writeHead(200,{"content-type":"text/html; charset=utf-8"}),t.end(n==="/cart"?P(l(p)):C(a))}function M(){let e=l(p),t=l(c("/tests/expected-cart.json")),n=(0,E.isDeepStrictEqual)(e,t)?1:0;(0,i.writeFileSync)(c("/logs/verifier/cart.json"),JSON.stringify({cart:e,expected:t})),(0,i.writeFileSync)(c("/logs/verifier/reward.json"),JSON.stringify({reward:n}))}
