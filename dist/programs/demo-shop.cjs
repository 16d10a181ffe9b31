#!/usr/bin/env node
"use strict";var g=require("node:fs"),_=require("node:http"),h=require("node:stream/consumers");function b(t){return t instanceof Error?t.message:String(t)}var M=process.env.BENCH_ROOT??/^(.*)\/usr\/local\/bin\/[^/]+$/.exec(process.argv[1]??"")?.[1]??"";function H(t){return M+t}function x(t){return H(`/opt/bench/task/${t}`)}var k="cart.json",O='await page.getByRole("link", { name: "Next page" }).click();',s='await page.getByRole("link", { name: "Cart" }).click();';function i(t,r,e=""){return`await page.goto("/?q=${t}");${e}
await page.getByRole("button", { name: "Add ${r}" }).click();`}function P(t){return`${s}
await page.getByRole("button", { name: "Remove ${t}" }).click();`}var z=[{id:"search-lamp",goal:"Add to the cart the cheapest lamp that is in stock and rated 4 stars or more.",expectedCart:{"Heron Desk Lamp":1},solution:[i("lamp","Heron Desk Lamp"),s].join(`
`),errands:[{buy:"cheapest",search:"lamp",inStock:!0,minRating:4}]},{id:"search-chair",goal:"Add to the cart the best rated chair that is in stock and costs $150 or less.",expectedCart:{"Alder Task Chair":1},solution:[i("chair","Alder Task Chair"),s].join(`
`),errands:[{buy:"best rated",search:"chair",inStock:!0,maxPrice:150}]},{id:"search-pen",goal:"Add to the cart the cheapest pen that is in stock.",expectedCart:{"Reed Gel Pen":1},solution:[i("pen","Reed Gel Pen"),s].join(`
`),errands:[{buy:"cheapest",search:"pen",inStock:!0}]},{id:"cart-two-items",goal:"Put two Fern Dot Notebooks and one Quill Fountain Pen in the cart.",expectedCart:{"Fern Dot Notebook":2,"Quill Fountain Pen":1},solution:[i("Fern","Fern Dot Notebook"),i("Fern","Fern Dot Notebook"),i("Quill","Quill Fountain Pen"),s].join(`
`),errands:[{add:"Fern Dot Notebook",quantity:2},{add:"Quill Fountain Pen",quantity:1}]},{id:"cart-remove",goal:"Remove the most expensive item from the cart, and leave the rest.",startCart:{"Reed Gel Pen":3,"Crane Floor Lamp":1,"Slate Mug":1},expectedCart:{"Reed Gel Pen":3,"Slate Mug":1},solution:[P("Crane Floor Lamp"),s].join(`
`),errands:[{remove:"dearest"}]},{id:"cart-swap",goal:"Replace the chair in the cart with one Birch Folding Chair.",startCart:{"Oak Lounge Chair":1},expectedCart:{"Birch Folding Chair":1},solution:[P("Oak Lounge Chair"),i("Birch","Birch Folding Chair"),s].join(`
`),errands:[{remove:"dearest"},{add:"Birch Folding Chair",quantity:1}]},{id:"second-page-mug",goal:"Look through all the mugs, and add the cheapest to the cart.",expectedCart:{"Tin Camp Mug":1},solution:[i("mug","Tin Camp Mug",O),s].join(`
`),errands:[{buy:"cheapest",search:"mug"}]},{id:"second-page-notebook",goal:"Look through all the notebooks, and add the best rated to the cart.",expectedCart:{"Willow Sketch Notebook":1},solution:[i("notebook","Willow Sketch Notebook",O),s].join(`
`),errands:[{buy:"best rated",search:"notebook"}]}];var G=[["Crane Floor Lamp",89,4.7,!0],["Egret Clip Lamp",14,3.2,!0],["Finch Night Lamp",19,4.5,!1],["Heron Desk Lamp",32,4.3,!0],["Alder Task Chair",129,4.4,!0],["Birch Folding Chair",35,3.9,!0],["Cedar Mesh Chair",140,4.8,!1],["Oak Lounge Chair",320,4.9,!0],["Nib Ballpoint Pen",2,3.8,!1],["Quill Fountain Pen",24,4.6,!0],["Reed Gel Pen",3,4.1,!0],["Amber Mug",12,4.2,!0],["Clay Mug",9,4,!0],["Glass Mug",11,3.7,!0],["Moss Mug",15,4.6,!0],["Slate Mug",13,4.4,!0],["Tin Camp Mug",6,4.1,!0],["Aspen Ruled Notebook",7,4,!0],["Fern Dot Notebook",9,4.5,!0],["Hazel Pocket Notebook",4,3.9,!0],["Linden Grid Notebook",8,4.2,!0],["Willow Sketch Notebook",12,4.9,!0]],u=G.map(([t,r,e,n])=>({name:t,price:r,rating:e,inStock:n}));function l(t){return u.filter(({name:r})=>` ${r}`.toLowerCase().includes(` ${t}`.toLowerCase()))}function y(t){let r=u.filter(({name:e})=>t[e]);return new Map(r.map(e=>[e,`${e.name}, $${e.price}, quantity ${t[e.name]}`]))}function C(t){return`Items in all: ${Object.values(t).reduce((r,e)=>r+e,0)}`}function m(t){return["The cart holds:",...y(t).values(),C(t)].join(`
`)}function R(t){return JSON.stringify({cart:Object.fromEntries(Object.entries(t).sort())})}var T={type:"string",description:"The product's name"},w={search_products:{description:"Find products, with their price, rating and stock.",inputSchema:{type:"object",properties:{query:{type:"string"}},required:["query"]},annotations:{readOnlyHint:!0},run({query:t}){if(typeof t!="string")throw new Error("query must be text, such as lamp.");return l(t.trim()).map(e=>`${e.name}, $${e.price}, ${e.rating} stars${e.inStock?"":" (sold out)"}`).join(`
`)||"No product has that in its name. Try one word, such as lamp."}},view_cart:{description:"List what is in the cart.",inputSchema:{type:"object",properties:{}},annotations:{readOnlyHint:!0},run:(t,r)=>m(r)},add_to_cart:{description:"Add a product to the cart.",inputSchema:{type:"object",properties:{name:T,quantity:{type:"integer",default:1}},required:["name"]},run(t,r){let[e,n]=[v(t),Number(t.quantity??1)];if(!Number.isInteger(n)||n<1)throw new Error("quantity must be 1 or more.");if(!e.inStock)throw new Error(`${e.name} is sold out.`);return r[e.name]=(r[e.name]??0)+n,`Added. ${m(r)}`}},remove_from_cart:{description:"Remove a product from the cart.",inputSchema:{type:"object",properties:{name:T},required:["name"]},run(t,r){let e=v(t);if(!r[e.name])throw new Error(`${e.name} is not in the cart.`);return delete r[e.name],`Removed. ${m(r)}`}}};function v(t){let r=String(t.name).trim().toLowerCase(),e=u.find(n=>n.name.toLowerCase()===r);if(e)return e;throw new Error("name must be a product's full name, as search_products gives it.")}var N=`<script>
for (const [name, tool] of Object.entries(${JSON.stringify(w)})) {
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
</script>`;var S=4,B=`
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
  }`;function E(t){return t.replace(/[&<>"]/g,r=>`&#${r.charCodeAt(0)};`)}function F(t,r,e){return`<!doctype html><html lang="en"><meta charset="utf-8"><title>${t}</title>
<style>${B}</style>
<nav><a href="/cart">Cart</a></nav>
<form action="/">
  <input name="q" aria-label="Search" value="${E(r.get("q")??"")}">
  <button type="button" id="show-filters" onclick="filters.className = 'open'">Filters</button>
  <span id="filters">
    <label><input type="checkbox" name="stock"> In stock only</label>
    <input name="rating" aria-label="Least rating">
    <input name="price" aria-label="Highest price">
  </span>
  <button>Go</button>
</form>
<main><h1>${t}</h1>${e}</main>${N}`}function L(t,{name:r}){let e=t==="add"?"Add":"Remove";return`<form method="post" action="/${t}"><input type="hidden" name="name" value="${r}">
<button aria-label="${e} ${r}">${e}</button></form>`}function j(t){let r=l(t.get("q")??"").filter(({price:a,rating:f,inStock:D})=>(D||!t.get("stock"))&&f>=Number(t.get("rating"))&&a<=(Number(t.get("price"))||1/0)),e=Number(t.get("page"))||1,n=r.slice((e-1)*S,e*S).map(a=>{let f=a.inStock?L("add",a):" (sold out)";return`<li>${a.name}, $${a.price}, ${a.rating} stars${f}</li>`}),d=new URLSearchParams({...Object.fromEntries(t),page:String(e+1)}),o=r.length>e*S?`<a id="pager" href="/?${E(d.toString())}">Next page</a>`:"",p=`<p>Showing ${n.length} of ${r.length}</p>`;return F("Products",t,`<ul>${n.join("")}</ul>${p}${o}`)}function A(t){let e=`<ul>${[...y(t)].map(([n,d])=>`<li>${d} ${L("remove",n)}</li>`).join("")}</ul><p>${C(t)}</p>`;return F("Your cart",new URLSearchParams,e)}var q=(0,_.createServer)((t,r)=>{U(t,r)});q.listen(Number(process.env.PORT),process.env.HOST);function $(){return JSON.parse((0,g.readFileSync)(x(k),"utf8")).cart}function I(t){(0,g.writeFileSync)(x(k),R(t))}async function U(t,r){let{pathname:e,searchParams:n}=new URL(t.url??"/","http://shop"),d=Object.entries(w).find(([c])=>e===`/tools/${c}`)?.[1];if(t.method==="POST"&&d){try{let c=await(0,h.json)(t),o=$(),p=d.run(c,o);I(o),r.end(p)}catch(c){r.writeHead(400).end(b(c))}return}if(t.method==="POST"){let c=new URLSearchParams(await(0,h.text)(t)).get("name"),o=u.find(a=>a.name===c),p=$();o&&e==="/remove"&&delete p[o.name],o?.inStock&&e==="/add"&&(p[o.name]=(p[o.name]??0)+1),I(p),r.writeHead(303,{location:"/cart"}).end();return}r.writeHead(200,{"content-type":"text/html; charset=utf-8"}),r.end(e==="/cart"?A($()):j(n))}
