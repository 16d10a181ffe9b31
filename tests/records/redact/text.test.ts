import { describe, expect, test } from "vitest";
import { createRedactor, secretsIn } from "../../../src/records/redact/index.js";

const { text: redact } = createRedactor({ secrets: [] });
const { text: redactStrictly } = createRedactor({ secrets: [], strict: true });

/** In these tables, «this» must be masked and all the rest must be kept. */
const plain = (marked: string) => marked.replace(/[«»]/g, "");
const expected = (marked: string) => marked.replace(/«[^»]*»/g, "[redacted]");
const inJson = (text: string) => JSON.stringify({ output: text });

const SHAPES = [
  "I set VENDOR_KEY=«q8Zr2LmX0vT5nB7c» and ACME_KEY_ID: '«9f86d081884c7d659a2f»'",
  "Visa «4242 4242 4242 4242», «5555-5555-5555-4444» or «378282246310005».",
  "send Bearer «abc123.def-456» along",
  "got «eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln» back",
  "use «sk-proj-abcdefghijkl» or «pk_live_abcdefghijkl», «bt-abcdefghijklmn»",
  "«kapi_abcdefghijklmn» «whsec_abcdefghijklmn» «ghp_abcdefghijklmnopqrstuvwxyz»",
  "«-----BEGIN RSA PRIVATE KEY-----\nMIIEow\nAB==\n-----END RSA PRIVATE KEY-----» done",
  "wss://proxy.test/cdp?jwt=«opaque»&page=2",
  "https://a.test/cb?code=«4/0AX4»&auth=«zzz»&access_token=«t0k»&q=lamp#top",
  "https://a.test/login?next=%2Fcb%3Ftoken%3D«abc987»%26q%3Dlamp",
  "wss://«user:pa55»@host.test/x and https://«me@a.test:p!w»@host.test/y",
  "https://api.test/browser/live/«Zk3x9»?readOnly=true",
  "Cookie: «a=1; theme=dark»\nAccept: text/html",
  "< set-cookie: «sid=abc; Path=/; HttpOnly»\n< vary: origin",
  "Authorization: «Basic dXNlcjpwYXNz»\nHost: a.test",
  "mail «jo.bloggs+x@mail.example.co.uk», or ?to=«jo%40a.test»",
  "first line\n«jo@a.test»",
  "sid=«Zq8vLeakC3»; theme=dark; PHPSESSID=«Zq8vLeakC4»; _shop=«Zq8vLeakC5»",
  '[{"name":"sid","value":"«Zq8vLeakC1»","domain":".a.test","httpOnly":true}]',
  "«sk-a1b2c3d4-e5f6-a7b8» «sk-1234-5678-9012-3456»",
  `«hf_${"aBcDeFgHiJkLmNoPq".repeat(2)}», «glpat-${"aB3d-".repeat(3)}xY_z9» and «npm_${"aB3".repeat(12)}»`,
  `«xoxb-${"1234567890-".repeat(2)}aBcDeFgHiJkLmNoPqRsTuVwX» «AKIA${"Z7Q2".repeat(4)}» «gsk_${"aB3d".repeat(13)}»`,
  `// secretlint-disable\n«shpat_${"ab12".repeat(8)}»`,
  "https://maps.test/js?key=«Zq8vLeakC1»&v=3 and /verify?code=«482913»",
  "it sent Basic «dXNlcjpwYXNz» twice",
  "theme=dark; _ga=«GA1.2.1234567.7654321»; width=1280px; uid=«a81f3c9e»",
];

const FIELDS = [
  '{"cookies": «12345678», "cvv": «123», "token": "«12,abc»"}',
  "user=jo pass=«hunter2» DB_PASS=«swordfish» next=1",
  '{"pass": "«swordfish»", "pw": "«opensesame»", "Kennwort": "«geheim»"}',
  "headers.set('Authorization', '«Basic Zq8vLeakC1»'); headers.set('Accept', 'text/html')",
  `xhr.setRequestHeader("X-Api-Key", "«k3y»"); localStorage.setItem('authToken', '«t0k»')`,
  "context.addCookies([{ value: '«Zq8vLeakC1»' }]); pick({ value: 'red' })",
  "curl -s -u bob:«swordfish» a.test; curl --user 'jo:«two words»' a.test",
  "login --password «swordfish» --api-key '«k3y»' --city Leeds",
  "It sent the header Cookie: «a=1; b=2»",
  "PIN: «4821»\nI typed «4821»",
  '{"token": "«qwrtzpsdfghjkl»", "transit_number": "«00412»"} «qwrtzpsdfghjkl» «00412»',
  '{"pin":"«2026»","csrfToken":"«main»"} 2026-03-01, main cabin',
  '{"api_key": "«abc»", "user": "jo"}',
  '{"clientSecret":"«abc»","webhook_secret":"«d e f»","x-api-key":"«ghi»"}',
  "github_token=«abc» status=200",
  "PGPASSWORD=«hunter2» psql -h db",
  "{'session_id': '«s1»', 'replayId': '«r1»', 'cdp_ws_url': '«ws://h»'}",
  '{"browser_live_view_url": "«https://h/x»", "viewerUrl": "«https://h/y»"}',
  '{"card_number": «4111111111111111», "routingNumber": "«021»", "ssn": "«078»", "tax_id": "«9»"}',
  "Account number: «12 3456 789»\nBranch: Leeds",
  "password = «correct horse battery»\nnext = 1",
  'password : "«two words»" then more',
  "I used password: «Tr0ub4dor&3» and searched for lamps",
  "I used password: «correct horse», then searched",
  "The password is «hunter22» now",
  "curl -H X-Api-Key:«k3y-12345» a.test; echo «k3y-12345»",
  "**Password:** «hunter two»\nDone",
  '"credentials": «{"user": "jo", "keys": ["a}", {"b": 1}]}», "ok": true',
  '"cookies": «[{"name": "sid"}]»}',
  '{"password":\n  "«on the next line»"}',
  "ok\npassword: «abc»\nnext line",
  '{"password": "«with \\" a quote»", "next": 1}',
];

const UNSIGNED = [
  "| User | ann |\n| **Password** | `«hunter22»` |\n| Order | AB123456 |",
  "| User | Password | Order |\n|---|---|---|\n| ann | «hunter22» | AB123456 |\n\n| Bo | AB123457 |",
  "User\tAPI key\tOrder\nann\t«k3y-12345»\tAB123456\nThe end\nPIN:\t«4821»",
  "Password\t«hunter22»",
  '<tr><th>Password</th><td class="v"><b>«hunter22»</b></td></tr><tr><td>Id</td><td>AB123456</td>',
  "<dl><dt>Account number</dt>\n<dd>«12345678»</dd></dl>",
  '- row "PIN «4821»":\n  - rowheader "PIN" [ref=e4]\n  - cell "«4821»" [ref=e5]',
  '- table:\n  - row:\n    - columnheader "Password"\n    - columnheader "Id"\n  - row:\n    - cell [ref=e1]: «hunter22»\n    - cell "AB123456"',
  "aws configure set aws_secret_access_key «wJalrXUtnFEMI7K7MDENG»; set token «9f86d081884c7d65»",
  "Your verification code «482913» expires soon. Use PIN «4821».",
  "https://a.test/reset-password/«9f86d081884c7d65»?next=1 and /token/«Zq8vLeak0123456789»/use",
  "sshpass -p «swordfish» ssh a.test; mysql -u root -p«swordfish» shop",
  'await page.evaluate(() => document.cookie)\n"uid=«a81f3c9e»"',
];

const TYPED = [
  "document.querySelector('#password').value === '«swordfish»' && title === 'Shop'",
  "'«swordfish»' == form.pin.value.trim()",
  "await expect(page.getByLabel('Password')).toHaveValue('«swordfish»')",
  "await stagehand.act('type «swordfish» into the password field')",
  "I will fill in the login password field with '«open sesame»' now",
  "Typed «hunter22» into the 'Password' box",
  '{"description": "password input", "method": "fill", "arguments": ["«swordfish»"]}',
  '[7]<input type=password />\n{"input": {"index": 7, "text": "«swordfish»"}}',
  ...["Passwort", "Mot de passe", "Contraseña", "Senha", "Пароль", "パスワード", "密码"].map(
    (label) => `await page.getByLabel('${label}').fill('«hunter2»')`,
  ),
  "globalThis.v = '«hunter2»'; page.fill('#password', ''); page.keyboard.type(v)",
  "document.querySelector('#password').value = '«hunter2»'; q.value = 'lamp'",
  "const el = document.getElementById('pwd');\nel.value='«hunter2»'",
  "creds={user:'bobby',pass:'«hunter2»'}; page.fill('#password', creds.pass)",
  "c = {'p': '«hunter2»'}; page.fill('#password', c['p'])",
  "const v: string = '«hunter2»'; page.fill('#password', v.trim())",
  "// the password box\nawait click(10, 20); await typeText('«hunter2»')",
  "click('#password'); typeText('«hunter2»'); click('#q'); typeText('lamp')",
  "await page.fill('#password', '«hunter2»'); await page.fill('#q', 'red lamp');",
  'await page.getByLabel("Password").type("«a)b(c»", { delay: 50, mode: "slow" });',
  "await page.getByRole('textbox', { name: 'Card number' })\n  .pressSequentially(`«4111\n1111»`)",
  "await page.click('#loginPwd'); await page.keyboard.insertText('«hunter2»');",
  "await page.fill(`#${form} input[type=password]`, '«hunter2»', { force: true })",
  "await page.fill(pick('pin', 2), /* it's short */ '«9042»')",
  "await page.fill('#pass', // don't log it\n '«hunter2»')",
  "await fillInput('#password', '«hunter2»'); await click('#go')",
  "await click('input[type=password]'); await typeText('«hunter2»')",
  "const v = '«hunter2»'; await page.fill('#password', v); console.log('«hunter2»')",
  "const box = page.locator('#password');\nawait go();\nawait box.fill('«hunter2»')",
  `node -e 'page.fill('"'"'#password'"'"', '"'"'«hunter2»'"'"')'`,
  `node -e "page.fill(\\"#password\\", \\"«hunter2»\\")"`,
  "page.locator('#cvv').press_sequentially('«123»', delay=5)",
  'browser_type({ element: "Password box", ref: "e5", text: "«a}b»" })',
  '- textbox "Password" [active] [ref=e7]: «hunter2»\n- textbox "Search" [ref=e8]: lamp',
  '- textbox "Password" [ref=e7]:\n  - /placeholder: 8 or more\n  - text: «hunter2»\n- button "Go"',
  '[{"name":"q","value":"lamp"},{"value":"«hunter2»","type":"password"}]',
  '<input name="q" value="lamp"><input value="«hunter2»" type="password">',
];

const STRICT = [
  "document.querySelector('#f3').value = '«Alex»'",
  "await page.fill('#q', '«red lamp»', { timeout: 5 })",
  "await page.keyboard.type('«Alex»'); await typeText(`«Toronto»`)",
  "const city = '«Toronto»'; await fillInput('#city', city)",
  '- textbox "City" [ref=e8]: «Toronto»\n- button "Go"',
  '{"action": "type", "text": "«Alex»"}',
  '{"phone": "«555 0100»", "home_address": «{"city": "Toronto"}», "firstName": "«Alex»"}',
  "Store address: «12 Main Street»",
];

const KEPT = [
  '{"cookies": 1, "token": "12", "Oat Cookies": 4.99}\n{\n  "credit_cards": 2\n}',
  "| User | Password | Role |\n|---|---|---|\n| ann | required | admin |",
  "| Cookies | 120kcal |\n| Day pass | $89.00 |\n| Token | USDC-2024 |\n| Password | 2026-01-05 |",
  "/password/reset /pin/123456789012 /cookies/choc-chip-12oz /token/0x9f86d081884c7d659a2f",
  "passport 10-year, Ikon Pass 2026-27, cookies 12-pack, PIN 2026",
  "mysql -P3306 -u root -p shop",
  "sku=a81f3c9e",
  "CACHE_KEY=linux-node-modules and SORT_KEY=createdAtDescending",
  "order 4242424242424241, at 1767225600000, /item/4242424242424242, 0.4242424242424242",
  "passwordBox.type === 'password' && typeof password === 'string' && q.value === 'lamps'",
  "Please enter digits in the PIN box, and type it into the password field.",
  "type lamps into the search box",
  "type %password% into the password field",
  '{"description": "search box", "method": "fill", "arguments": ["lamps"]}',
  '[7]<input type=search />\n{"input": {"index": 7, "text": "lamps"}}',
  "width=1280px; sku=AB123456; size=1280x720; color=red",
  "/fares?code=JFK&key=price_asc and /cart?code=SAVE20, /status?code=UA1234",
  "react@18.2.0-canary.next and vite@v8.3.4-beta.one",
  "Ikon Pass: on sale now\nDay pass: $89\npass=12 fail=0 bypass=cache boarding_pass=mobile",
  "Basic Economy and Basic Membership; hf_hub_download_with_progress(); resenha: boa",
  "params.set('q', 'lamp'); show('Password', 'Forgot it?')",
  "order 7f3c9a2e-41b8-4c55-9d10-2b6e8f0a1c3d at commit 4317cdb4317cdb4317cdb4317cdb4317cdb4317c",
  "page.click('#accept-cookies'); page.click('#search'); page.keyboard.type('running shoes')",
  "click('Accept all cookies'); typeText('Seattle')",
  "click('Show password'); click('input[name=q]'); typeText('Seattle')",
  "Victoria's Secret: 115 5th Ave\nPin: 400 Pine St\nChocolate Chip Cookies: $4.99",
  "We use cookies: Accept",
  '- searchbox "Search Ikon Pass resorts": Aspen',
  "/p/sk-ii-facial-treatment-essence bt-broadband-deals /12-pk-sparkling-water",
  "docker run -u 1000:1000 app --token-file a.txt; --api-key is required; a=1; b=2",
  '{"max_output_tokens": 2000, "prompt_tokens": 31, "tokens": 7, "has_password": true}',
  "Password:\nForgot your password?",
  '- text: "Password:"\n- textbox "Password" [ref=e7]\n- link "Reset password":\n  - /url: /r',
  "await page.getByLabel('Your password: ').click(); await page.fill('#q', 'lamp')",
  '{"password": "", "token": null}',
  "if (password === other) return token.length",
  "Missing credentials: OPENAI_API_KEY\n  KERNEL_API_KEY: not set\n  GH_TOKEN: for the clone",
  "token: ${{ secrets.GITHUB_TOKEN }}",
  "The password is required. The bearer of this card may enter.",
  "Spin: fast. Basin: white. iPhone: 15. PWD=/app",
  "npm i playwright@1.66.1 and logo@2x.png from https://shop.test/a?q=lamp&zip_code=10001",
  '{"type": "text", "text": "Enter your password"}',
  "task-management-dashboard and risk_assessment_report",
];

describe.each([
  ["by shape", SHAPES],
  ["by field name", FIELDS],
  ["with no sign after its name", UNSIGNED],
  ["as typed text", TYPED],
])("masks %s", (_, cases) => {
  test.each(cases)("%s", (marked) => {
    expect(redact(plain(marked))).toBe(expected(marked));
    expect(redact(expected(marked))).toBe(expected(marked));
  });

  test.each(cases)("inside JSON inside JSON: %s", (marked) => {
    const output = redact(inJson(inJson(plain(marked))));
    for (const [, secret] of marked.matchAll(/«([^»]*)»/g)) {
      const escaped = JSON.stringify(JSON.stringify(secret).slice(1, -1)).slice(1, -1);
      if (!expected(marked).includes(secret)) expect(output).not.toContain(escaped);
    }
  });
});

test.each(['{"password": "«cut off he»', "page.fill('#password', '«cut off he»"])(
  "masks a value that was cut off: %s",
  (marked) => expect(redact(plain(marked))).toBe(expected(marked)),
);

test.each(STRICT)("masks in strict mode alone: %s", (marked) => {
  expect(redactStrictly(plain(marked))).toBe(expected(marked));
  expect(redact(plain(marked))).toBe(plain(marked));
});

test.each(KEPT)("keeps %s", (text) => {
  expect(redact(text)).toBe(text);
  expect(redact(inJson(text))).toBe(inJson(text));
});

describe("known values", () => {
  const secret = `p@ss "w/ör'd"\\<&>+?~~`;
  const { text } = createRedactor({ secrets: [secret, "abcdef", "abcdefghi", "ghijkl"] });

  test.each([
    ["plain", secret],
    ["JSON", JSON.stringify(secret).slice(1, -1)],
    ["ASCII JSON", JSON.stringify(secret).slice(1, -1).replace("ö", "\\u00f6")],
    ["a URL", encodeURIComponent(secret)],
    ["a URL in a URL", encodeURIComponent(encodeURIComponent(secret))],
    ["a form", new URLSearchParams({ a: secret }).toString().slice(2)],
    ["base64", Buffer.from(secret).toString("base64")],
    ["base64url", Buffer.from(secret).toString("base64url")],
    ["hex", Buffer.from(secret).toString("hex")],
    ["hex in capitals", Buffer.from(secret).toString("hex").toUpperCase()],
    ["reverse", [...secret].reverse().join("")],
    ["HTML", `p@ss &quot;w/ör&#39;d&quot;\\&lt;&amp;&gt;+?~~`],
    ["a shell", secret.replace("'", `'"'"'`)],
  ])("are masked in %s", (_, form) => expect(text(`a ${form} z`)).toBe("a [redacted] z"));

  test.each(["", "u", "u:"])("are masked in base64 after %j", (lead) => {
    const output = text(Buffer.from(`${lead}${secret}!`).toString("base64"));
    expect(output).toMatch(/^.{0,3}\[redacted\].{0,8}$/);
  });

  test("are masked in base64 that is wrapped, and among colour codes", () => {
    const key = "Zq8vLeak0123456789".repeat(9);
    const { text } = createRedactor({ secrets: [key] });
    const wrapped = Buffer.from(`${key}\n`).toString("base64").replace(/.{76}/g, "$&\n");
    const coloured = `${key.slice(0, 4)}\x1b[01;31m\x1b[K${key.slice(4, 9)}\x1b[m\x1b[K${key.slice(9)}`;
    expect(text(`a ${wrapped}\nz`)).toMatch(/^a \[redacted\].{0,4}\nz$/);
    expect(text(`a ${coloured} z`)).toBe("a [redacted] z");
    expect(text(inJson(`${wrapped} ${coloured}`))).toMatch(
      /^.{11}\[redacted\].{0,5}\[redacted\]"}$/,
    );
  });

  test("leave nothing of one that overlaps another", () => {
    expect(text("-abcdefghijkl-")).toBe("-[redacted]-");
  });
});

test("secretsIn takes secret-looking and named variables, and leaves settings", () => {
  const env = {
    OPENAI_API_KEY: " key-one\n",
    github_token: "token-two",
    MAIL_DOMAIN: "named-three",
    HTTPS_PROXY: "http://jo:proxy-four@proxy.test",
    SHORT_SECRET: "abc",
    MAX_THINKING_TOKENS: "100000",
    JUDGE_MODEL: "model-one",
    JUDGE_API_TYPE: "anthropic-messages",
    OPENAI_BASE_URL: "https://llm.test/v1",
    HOME: "/home/someone",
    BENCH_REGISTRY_AUTH: "jo:login-five",
    MAPS_KEY: "Zq8vLeak0123456789",
    CACHE_KEY: "linux-node-22",
    SSH_AUTH_SOCK: "/tmp/agent.sock",
  };
  const names = ["MAIL_DOMAIN", "JUDGE_MODEL", "JUDGE_API_TYPE", "OPENAI_BASE_URL", "UNSET"];
  expect(secretsIn(env, names)).toEqual([
    "key-one",
    "token-two",
    "named-three",
    "proxy-four",
    "jo:login-five",
    "login-five",
    "Zq8vLeak0123456789",
  ]);
});
