export { type DownloadProgress, type FetchedMesh, type FetchMeshOptions, fetchMesh, MESH_URL } from "./fetch-mesh.js";
export { type OpenVocabularyOptions, openVocabulary, vocabularyFiles } from "./open.js";
