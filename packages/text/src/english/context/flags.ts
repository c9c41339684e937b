/** The text says that the mention is absent. */
export const NEGATED = 1;
/** The text gives it as possible, suspected or conditional. */
export const UNCERTAIN = 2;
/** The text places it in the past. */
export const HISTORICAL = 4;
/** It is about someone other than the patient. */
export const OTHER_PERSON = 8;
