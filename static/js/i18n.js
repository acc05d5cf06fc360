// Messages in the page's language. The server lists their translations in the page's head.
const translations = JSON.parse(document.getElementById("script-messages")?.textContent ?? "{}");

/** For Intl. The site's English is British. */
export const locale = document.documentElement.lang === "en" ? "en-GB" : document.documentElement.lang;

/** A whole sentence, with its named blanks filled. Whatever needs a plural comes from the server. */
export const _ = (text, blanks = {}) => (translations[text] ?? text).replace(/\{(\w+)\}/g, (blank, name) => blanks[name] ?? blank);
