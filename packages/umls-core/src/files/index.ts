export { type DownloadProgress, type FetchedMesh, type FetchMeshOptions, fetchMesh } from "./fetch-mesh.js";
export { type OpenVocabularyOptions, openVocabulary, vocabularyFiles } from "./open.js";
