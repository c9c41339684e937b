export const OUR_INPUTS =
  "Our inputs differ from the paper's: MeSH stands for the UMLS and SNOMED CT, our mapper for MetaMap, and OHSUMED for MEDLINE. Accuracy is the mean over words, in per cent, with its 95% interval over words.";
