#!/usr/bin/env node
"use strict";var d=require("node:fs"),j=require("node:http"),g=require("node:stream/consumers");var z=64*1024;function f(t){return t instanceof Error?t.message:String(t)}var M=process.env.BENCH_ROOT??/^(.*)\/usr\/local\/bin\/[^/]+$/.exec(process.argv[1]??"")?.[1]??"";function _(t){return M+t}function h(t){return _(`/opt/bench/task/${t}`)}var x="cart.json";var c=[{name:"Crane Floor Lamp",price:89,rating:4.7,inStock:!0},{name:"Egret Clip Lamp",price:14,rating:3.2,inStock:!0},{name:"Finch Night Lamp",price:19,rating:4.5,inStock:!1},{name:"Heron Desk Lamp",price:32,rating:4.3,inStock:!0},{name:"Alder Task Chair",price:129,rating:4.4,inStock:!0},{name:"Birch Folding Chair",price:35,rating:3.9,inStock:!0},{name:"Cedar Mesh Chair",price:140,rating:4.8,inStock:!1},{name:"Oak Lounge Chair",price:320,rating:4.9,inStock:!0},{name:"Nib Ballpoint Pen",price:2,rating:3.8,inStock:!1},{name:"Quill Fountain Pen",price:24,rating:4.6,inStock:!0},{name:"Reed Gel Pen",price:3,rating:4.1,inStock:!0},{name:"Amber Mug",price:12,rating:4.2,inStock:!0},{name:"Clay Mug",price:9,rating:4,inStock:!0},{name:"Glass Mug",price:11,rating:3.7,inStock:!0},{name:"Moss Mug",price:15,rating:4.6,inStock:!0},{name:"Slate Mug",price:13,rating:4.4,inStock:!0},{name:"Tin Camp Mug",price:6,rating:4.1,inStock:!0},{name:"Aspen Ruled Notebook",price:7,rating:4,inStock:!0},{name:"Fern Dot Notebook",price:9,rating:4.5,inStock:!0},{name:"Hazel Pocket Notebook",price:4,rating:3.9,inStock:!0},{name:"Linden Grid Notebook",price:8,rating:4.2,inStock:!0},{name:"Willow Sketch Notebook",price:12,rating:4.9,inStock:!0}];function u(t){return c.filter(({name:n})=>` ${n}`.toLowerCase().includes(` ${t}`.toLowerCase()))}function S(t){let n=c.filter(({name:e})=>t[e]);return new Map(n.map(e=>[e,`${e.name}, $${e.price}, quantity ${t[e.name]}`]))}function b(t){return`Items in all: ${Object.values(t).reduce((n,e)=>n+e,0)}`}function l(t){return["The cart holds:",...S(t).values(),b(t)].join(`
`)}function C(t){return JSON.stringify({cart:Object.fromEntries(Object.entries(t).sort())})}var O={type:"string",description:"The product's name"},k={search_products:{description:"Find products, with their price, rating and stock.",inputSchema:{type:"object",properties:{query:{type:"string"}},required:["query"]},annotations:{readOnlyHint:!0},run({query:t}){if(typeof t!="string")throw new Error("query must be text, such as lamp.");return u(t.trim()).map(e=>`${e.name}, $${e.price}, ${e.rating} stars${e.inStock?"":" (sold out)"}`).join(`
`)||"No product has that in its name. Try one word, such as lamp."}},view_cart:{description:"List what is in the cart.",inputSchema:{type:"object",properties:{}},annotations:{readOnlyHint:!0},run:(t,n)=>l(n)},add_to_cart:{description:"Add a product to the cart.",inputSchema:{type:"object",properties:{name:O,quantity:{type:"integer",default:1}},required:["name"]},run(t,n){let[e,r]=[L(t),Number(t.quantity??1)];if(!Number.isInteger(r)||r<1)throw new Error("quantity must be 1 or more.");if(!e.inStock)throw new Error(`${e.name} is sold out.`);return n[e.name]=(n[e.name]??0)+r,`Added. ${l(n)}`}},remove_from_cart:{description:"Remove a product from the cart.",inputSchema:{type:"object",properties:{name:O},required:["name"]},run(t,n){let e=L(t);if(!n[e.name])throw new Error(`${e.name} is not in the cart.`);return delete n[e.name],`Removed. ${l(n)}`}}};function L(t){let n=String(t.name).trim().toLowerCase(),e=c.find(r=>r.name.toLowerCase()===n);if(e)return e;throw new Error("name must be a product's full name, as search_products gives it.")}var T=`<script>
for (const [name, tool] of Object.entries(${JSON.stringify(k)})) {
  document.modelContext?.registerTool({ ...tool, name, async execute(input) {
    const reply = await fetch("/tools/" + name, { method: "POST", body: JSON.stringify(input ?? {}) });
    const text = await reply.text();
    if (location.pathname === "/cart") {
      const fresh = new DOMParser().parseFromString(await (await fetch("/cart")).text(), "text/html");
      document.querySelector("main").replaceWith(fresh.querySelector("main"));
    }
    return reply.ok ? text : { isError: true, content: [{ type: "text", text }] };
  } });
}
</script>`;var y=4,A=`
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
  }`;function $(t){return t.replace(/[&<>"]/g,n=>`&#${n.charCodeAt(0)};`)}function v(t,n,e){return`<!doctype html><html lang="en"><meta charset="utf-8"><title>${t}</title>
<style>${A}</style>
<nav><a href="/cart">Cart</a></nav>
<form action="/">
  <input name="q" aria-label="Search" value="${$(n.get("q")??"")}">
  <button type="button" id="show-filters" onclick="filters.className = 'open'">Filters</button>
  <span id="filters">
    <label><input type="checkbox" name="stock"> In stock only</label>
    <input name="rating" aria-label="Least rating">
    <input name="price" aria-label="Highest price">
  </span>
  <button>Go</button>
</form>
<main><h1>${t}</h1>${e}</main>${T}`}function R(t,{name:n}){let e=t==="add"?"Add":"Remove";return`<form method="post" action="/${t}"><input type="hidden" name="name" value="${n}">
<button aria-label="${e} ${n}">${e}</button></form>`}function E(t){let n=u(t.get("q")??"").filter(({price:i,rating:m,inStock:F})=>(F||!t.get("stock"))&&m>=Number(t.get("rating"))&&i<=(Number(t.get("price"))||1/0)),e=Number(t.get("page"))||1,r=n.slice((e-1)*y,e*y).map(i=>{let m=i.inStock?R("add",i):" (sold out)";return`<li>${i.name}, $${i.price}, ${i.rating} stars${m}</li>`}),p=new URLSearchParams({...Object.fromEntries(t),page:String(e+1)}),o=n.length>e*y?`<a id="pager" href="/?${$(p.toString())}">Next page</a>`:"",s=`<p>Showing ${r.length} of ${n.length}</p>`;return v("Products",t,`<ul>${r.join("")}</ul>${s}${o}`)}function P(t){let e=`<ul>${[...S(t)].map(([r,p])=>`<li>${p} ${R("remove",r)}</li>`).join("")}</ul><p>${b(t)}</p>`;return v("Your cart",new URLSearchParams,e)}var D=(0,j.createServer)((t,n)=>{I(t,n)});D.listen(Number(process.env.PORT),process.env.HOST);function w(){return JSON.parse((0,d.readFileSync)(h(x),"utf8")).cart}function N(t){(0,d.writeFileSync)(h(x),C(t))}async function I(t,n){let{pathname:e,searchParams:r}=new URL(t.url??"/","http://shop"),p=Object.entries(k).find(([a])=>e===`/tools/${a}`)?.[1];if(t.method==="POST"&&p){try{let a=await(0,g.json)(t),o=w(),s=p.run(a,o);N(o),n.end(s)}catch(a){n.writeHead(400).end(f(a))}return}if(t.method==="POST"){let a=new URLSearchParams(await(0,g.text)(t)).get("name"),o=c.find(i=>i.name===a),s=w();o&&e==="/remove"&&delete s[o.name],o?.inStock&&e==="/add"&&(s[o.name]=(s[o.name]??0)+1),N(s),n.writeHead(303,{location:"/cart"}).end();return}n.writeHead(200,{"content-type":"text/html; charset=utf-8"}),n.end(e==="/cart"?P(w()):E(r))}
