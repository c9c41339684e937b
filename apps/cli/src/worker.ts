// The entry of the command's worker threads. A pool picks one of the exports by its `name` option.
export {};
