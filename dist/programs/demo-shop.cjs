#!/usr/bin/env node
"use strict";var p=require("node:fs"),S=require("node:http"),y=require("node:stream/consumers");var w=process.env.BENCH_ROOT??/^(.*)\/usr\/local\/bin\/[^/]+$/.exec(process.argv[1]??"")?.[1]??"";function v(e){return w+e}function u(e){return v(`/opt/bench/task/${e}`)}var m="cart.json";var R=[["Crane Floor Lamp",89,4.7,!0],["Egret Clip Lamp",14,3.2,!0],["Finch Night Lamp",19,4.5,!1],["Heron Desk Lamp",32,4.3,!0],["Alder Task Chair",129,4.4,!0],["Birch Folding Chair",35,3.9,!0],["Cedar Mesh Chair",140,4.8,!1],["Oak Lounge Chair",320,4.9,!0],["Nib Ballpoint Pen",2,3.8,!1],["Quill Fountain Pen",24,4.6,!0],["Reed Gel Pen",3,4.1,!0],["Amber Mug",12,4.2,!0],["Clay Mug",9,4,!0],["Glass Mug",11,3.7,!0],["Moss Mug",15,4.6,!0],["Slate Mug",13,4.4,!0],["Tin Camp Mug",6,4.1,!0],["Aspen Ruled Notebook",7,4,!0],["Fern Dot Notebook",9,4.5,!0],["Hazel Pocket Notebook",4,3.9,!0],["Linden Grid Notebook",8,4.2,!0],["Willow Sketch Notebook",12,4.9,!0]],c=R.map(([e,n,t,r])=>({name:e,price:n,rating:t,inStock:r}));var g=4,O=`
  body { font: 28px sans-serif; margin: 0 32px; color: #1f2937 }
  nav { margin: 0 -32px 20px; padding: 14px 32px; background: #1f2937; text-align: right }
  nav a { color: white }
  h1 { margin: 20px 0 8px; font-size: 40px }
  input, button { padding: 6px 14px; border: 2px solid #9ca3af; border-radius: 8px; font: inherit }
  input:not([type]) { width: 180px }
  ul { margin: 0; padding: 0 }
  li { display: flex; justify-content: space-between; align-items: center; gap: 16px;
    padding: 10px 0; border-bottom: 2px solid #e5e7eb }
  p, #pager { display: inline-block; margin: 28px 32px 0 0 }
  #pager { padding: 16px 40px; border-radius: 10px; background: #1d4ed8; color: white;
    font-size: 36px; font-weight: bold; text-decoration: none }
  #show-filters { display: none }
  @media (max-width: 800px) {
    #show-filters { display: inline }
    #filters:not(.open), #pager { display: none }
  }`;function h(e){return e.replace(/[&<>"]/g,n=>`&#${n.charCodeAt(0)};`)}function f(e,n,t){return`<!doctype html><html lang="en"><meta charset="utf-8"><title>${e}</title>
<style>${O}</style>
<nav><a href="/cart">Cart</a></nav>
<form action="/">
  <input name="q" aria-label="Search" value="${h(n.get("q")??"")}">
  <button type="button" id="show-filters" onclick="filters.className = 'open'">Filters</button>
  <span id="filters">
    <label><input type="checkbox" name="stock"> In stock only</label>
    <input name="rating" aria-label="Least rating">
    <input name="price" aria-label="Highest price">
  </span>
  <button>Go</button>
</form>
<h1>${e}</h1>${t}`}function x(e,{name:n}){let t=e==="add"?"Add":"Remove";return`<form method="post" action="/${e}"><input type="hidden" name="name" value="${n}">
<button aria-label="${t} ${n}">${t}</button></form>`}function b(e){let n=c.filter(({name:a,price:l,rating:P,inStock:$})=>` ${a}`.toLowerCase().includes(` ${e.get("q")??""}`.toLowerCase())&&($||!e.get("stock"))&&P>=Number(e.get("rating"))&&l<=(Number(e.get("price"))||1/0)),t=Number(e.get("page"))||1,r=n.slice((t-1)*g,t*g).map(a=>{let l=a.inStock?x("add",a):" (sold out)";return`<li>${a.name}, $${a.price}, ${a.rating} stars${l}</li>`}),s=new URLSearchParams({...Object.fromEntries(e),page:String(t+1)}),i=n.length>t*g?`<a id="pager" href="/?${h(s.toString())}">Next page</a>`:"",d=`<p>Showing ${r.length} of ${n.length}</p>`;return f("Products",e,`<ul>${r.join("")}</ul>${d}${i}`)}function F(e){let n=c.filter(({name:t})=>e[t]);return new Map(n.map(t=>[t,`${t.name}, $${t.price}, quantity ${e[t.name]}`]))}function N(e){return`Items in all: ${Object.values(e).reduce((n,t)=>n+t,0)}`}function k(e){let t=`<ul>${[...F(e)].map(([r,s])=>`<li>${s} ${x("remove",r)}</li>`).join("")}</ul><p>${N(e)}</p>`;return f("Your cart",new URLSearchParams,t)}var T=(0,S.createServer)((e,n)=>{E(e,n)});T.listen(Number(process.env.PORT),process.env.HOST);function C(){return JSON.parse((0,p.readFileSync)(u(m),"utf8")).cart}async function E(e,n){let{pathname:t,searchParams:r}=new URL(e.url??"/","http://shop");if(e.method==="POST"){let s=new URLSearchParams(await(0,y.text)(e)).get("name"),o=c.find(d=>d.name===s),i=C();o&&t==="/remove"&&delete i[o.name],o?.inStock&&t==="/add"&&(i[o.name]=(i[o.name]??0)+1),(0,p.writeFileSync)(u(m),JSON.stringify({cart:i})),n.writeHead(303,{location:"/cart"}).end();return}n.writeHead(200,{"content-type":"text/html; charset=utf-8"}),n.end(t==="/cart"?k(C()):b(r))}
