// Tells the server this browser's time zone, which is the player's until they choose one.
const A_YEAR = 365 * 24 * 3600;
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

// biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs HTTPS, which a club's own network may lack.
document.cookie = `time_zone=${zone}; path=/; max-age=${A_YEAR}; samesite=lax`;
