# Times a grid of Lin scores in ontologySimilarity. Usage: Rscript lin.R EDGES.tsv SAMPLE.txt
suppressMessages({
  library(ontologyIndex)
  library(ontologySimilarity)
})
paths <- commandArgs(TRUE)
edges <- read.delim(paths[1], header = FALSE, colClasses = "character")
ontology <- ontology_index(parents = split(edges$V2, factor(edges$V1, unique(c(edges$V1, edges$V2)))))
ic <- descendants_IC(ontology)
ids <- readLines(paths[2])
seconds <- sapply(1:5, function(run) {
  time <- system.time(get_term_sim_mat(ontology, ic, method = "lin", row_terms = ids, col_terms = ids))
  time[["user.self"]] + time[["sys.self"]]
})
cat(sprintf('{"seconds": %f, "versions": {"ontologySimilarity": "%s"}}\n', min(seconds), packageVersion("ontologySimilarity")))
