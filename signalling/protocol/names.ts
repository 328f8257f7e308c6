/** What a room's or a player's name must match. Names are case-sensitive. */
export const NAME_PATTERN = /^[A-Za-z0-9_-]{3,12}$/;

/** The pattern in words, to end a sentence that starts with "A name has". */
export const NAME_RULE = '3 to 12 letters, digits, hyphens or underscores';
