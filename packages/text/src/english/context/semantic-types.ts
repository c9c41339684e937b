/** Whether a mention has a type of the UMLS group DISO. */
export const isDisorder = (types: readonly string[]): boolean =>
  types.some((type) => /^T(?:019|020|033|037|04[6-9]|050|184|19[01])$/.test(type));

/** Whether it is a field of study, such as "history of medicine". */
export const isDiscipline = (types: readonly string[]): boolean => types.includes("T090") || types.includes("T091");
