/** "CUIK", in the header of every knowledge base file. */
export const APPLICATION_ID = 0x4355494b;

/** Lists in the `concept` table are joined by this. */
export const SEPARATOR = "\n";

/** Marks the rows of the `code` table that are tree numbers, which lay no claim to a concept. */
export const TREE_NUMBER = -1;

export const SCHEMA = `
CREATE TABLE summary (json TEXT NOT NULL);
CREATE TABLE concept (
  number INTEGER PRIMARY KEY, id TEXT NOT NULL, name TEXT NOT NULL,
  codes TEXT NOT NULL, semantic_types TEXT NOT NULL, semantic_groups TEXT NOT NULL
);
CREATE TABLE label (number INTEGER PRIMARY KEY, source TEXT NOT NULL, type TEXT, attribute TEXT);
CREATE TABLE term (
  concept INTEGER, position INTEGER, label INTEGER NOT NULL, text TEXT NOT NULL, PRIMARY KEY (concept, position)
) WITHOUT ROWID;
CREATE TABLE definition (
  concept INTEGER, position INTEGER, label INTEGER NOT NULL, text TEXT NOT NULL, PRIMARY KEY (concept, position)
) WITHOUT ROWID;
CREATE TABLE code (
  concept INTEGER, position INTEGER, claim INTEGER NOT NULL, code TEXT NOT NULL, PRIMARY KEY (concept, position)
) WITHOUT ROWID;
CREATE TABLE relation (
  concept INTEGER, position INTEGER, label INTEGER NOT NULL, target INTEGER NOT NULL, PRIMARY KEY (concept, position)
) WITHOUT ROWID;
CREATE TABLE retired (id TEXT PRIMARY KEY, successors TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE lookup (entry INTEGER PRIMARY KEY);
CREATE TABLE semantic_type (id TEXT NOT NULL, abbreviation TEXT NOT NULL, name TEXT NOT NULL, semantic_group TEXT, definition TEXT);
CREATE TABLE semantic_relation (from_type TEXT NOT NULL, relation TEXT NOT NULL, to_type TEXT NOT NULL);
CREATE TABLE array_set (
  kind TEXT, name TEXT, version INTEGER NOT NULL, bytes INTEGER NOT NULL, layout TEXT NOT NULL, PRIMARY KEY (kind, name)
);
CREATE TABLE array_chunk (number INTEGER PRIMARY KEY, checksum INTEGER NOT NULL, data BLOB NOT NULL);

CREATE VIEW terms AS SELECT c.id, t.text, l.source, l.type, t.position = 0 AS preferred
  FROM term t JOIN concept c ON c.number = t.concept JOIN label l ON l.number = t.label;
CREATE VIEW definitions AS SELECT c.id, d.text, l.source
  FROM definition d JOIN concept c ON c.number = d.concept JOIN label l ON l.number = d.label;
CREATE VIEW codes AS SELECT c.id, k.code FROM code k JOIN concept c ON c.number = k.concept
  WHERE k.claim <> ${TREE_NUMBER};
CREATE VIEW tree_numbers AS SELECT c.id, k.code AS tree_number FROM code k JOIN concept c ON c.number = k.concept
  WHERE k.claim = ${TREE_NUMBER};
CREATE VIEW relations AS SELECT c.id, l.type, l.attribute, t.id AS target, l.source
  FROM relation r JOIN concept c ON c.number = r.concept JOIN concept t ON t.number = r.target
  JOIN label l ON l.number = r.label;
`;

/** Made after the rows are in, which is quicker. */
export const INDEXES = "CREATE UNIQUE INDEX concept_by_id ON concept (id)";
