/** Which field names and labels are sensitive. In these lists `_` is any separator, or none. */

/** "Password" on sites in other languages. */
const FOREIGN_PASSWORDS = `
  passwort kennwort mot_de_passe contrase[nñ]a (?<![a-z])senha palavra_passe wachtwoord l[oö]senord
  adgangskode passord salasana has[lł]o heslo jelsz[oó] şifre пароль パスワード 密[码碼] 비밀번호`;

/** Sensitive even when run into another word, as in `csrftoken` and `PGPASSWORD`. */
const SECRET_ENDINGS = `
  passw(?:or)?d pass_phrase pass_code secret token credentials? cookies? authorization jwt
  (?:api|private|secret|access|signing|encryption)_keys? (?:access|refresh|auth|api)_tokens
  passwords secrets (?:session|replay)_id (?:cdp|cdp_ws|ws|viewer|live_view|replay_view)_url
  (?:card|account|routing|transit|licen[cs]e)_(?:number|num|no) (?:credit|debit|health)_cards?
  passport(?:_number|_no)? drivers?_licen[cs]e social_(?:security|insurance)(?:_number)?
  (?:security|verification|one_time)_code ${FOREIGN_PASSWORDS}`;

/** Sensitive only as a word of their own. */
const SECRET_WORDS = `pass pwd? pin otp cvv cvc ssn sin iban tax_id cc_number`;

/** Masked in strict mode. */
const PERSONAL_WORDS = `
  e_mail (?:tele)?phone(?:_number)? mobile(?:_number)? address(?:es)? address_line street
  (?:postal|post|zip)_code zip (?:first|middle|last|full|legal|given|family)_name surname
  date_of_birth birth_date dob`;

function anyOf(words: string): string {
  return words.trim().split(/\s+/).join("|").replaceAll("_", "[ _.-]?");
}

const SUFFIX = "(?:[_-]?(?:confirmation|confirm|value|hash|\\d))?";

/** Groups: a secret ending, a secret word, a personal word. Check the last two with `startsWord`. */
export const FIELD_NAME =
  `(?:(${anyOf(SECRET_ENDINGS)})|(${anyOf(SECRET_WORDS)})|(${anyOf(PERSONAL_WORDS)}))` + SUFFIX;

/** A `password` is a secret that may well be a plain word or a short number. */
export type Sensitivity = "password" | "secret" | "personal";

const PASSWORD_LIKE = new RegExp(
  `^(?:pass(?!port)|pw|pin|otp|cv[vc]|${anyOf(FOREIGN_PASSWORDS)})|(?:code|key|number|num|no)$`,
  "i",
);
/** What comes before a pass that is a ticket. */
const TICKET = /(?:boarding|ski|lift|day|week(?:end)?|season|annual|bus|rail|park|guest)[ _-]?$/i;

/** Reads a match of `FIELD_NAME`. */
export function sensitivityOf(match: RegExpExecArray, strict: boolean): Sensitivity | null {
  if (match[1]) {
    // After a space, "secret" is as likely the end of a shop's name.
    const isKey = /^secret$/i.test(match[1]) && match.input[match.index - 1] !== " ";
    return isKey || PASSWORD_LIKE.test(match[1]) ? "password" : "secret";
  }
  // PWD is the shell's working directory.
  if (match[2] === "PWD" || !startsWord(match.input, match.index)) return null;
  const lead = match.input.slice(Math.max(0, match.index - 10), match.index);
  if (/^pass$/i.test(match[2] ?? "") && TICKET.test(lead)) return null;
  if (match[2]) return PASSWORD_LIKE.test(match[2]) ? "password" : "secret";
  return strict ? "personal" : null;
}

const KEY = new RegExp(`${FIELD_NAME}$`, "i");

export function sensitivityOfKey(key: string, strict: boolean): Sensitivity | null {
  const match = KEY.exec(key);
  return match && sensitivityOf(match, strict);
}

const LABEL = new RegExp(
  `${anyOf(SECRET_ENDINGS)}|(?<![a-z])(?:${anyOf(SECRET_WORDS)})(?![a-z])`,
  "i",
);

/** Nobody types a cookie, and a search box may name a ski pass or a shop. */
const HARMLESS =
  /cookies?|(?<=\bsearch [\w'’ ]{0,40})\b(?:pass|secret)\b(?! ?(?:code|phrase|key))/gi;

/** Whether a selector or a label, such as `#loginPwd` or "Card number", is a sensitive field's. */
export function looksSensitive(label: string): boolean {
  return LABEL.test(label.replace(HARMLESS, "").replace(/(?<=[a-z])(?=[A-Z])/g, " "));
}

function startsWord(text: string, index: number): boolean {
  return /^[^a-zA-Z]|^[a-z][A-Z]/.test((text[index - 1] ?? " ") + text[index]);
}
