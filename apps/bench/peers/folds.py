"""Cross-validates scikit-learn on given folds. Usage: folds.py PIPELINE TERMS.json"""
import json
import sys

import numpy
import sklearn
from cost import report
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

MODELS = {
    "tfidf-svm": lambda: make_pipeline(TfidfVectorizer(sublinear_tf=True), LinearSVC(random_state=0)),
    "counts-nb": lambda: make_pipeline(CountVectorizer(), MultinomialNB()),
    "counts-once-nb": MultinomialNB,
}


def right_answers(name, term):
    labels, rows = numpy.array(term["labels"]), numpy.array(term["texts"], dtype=object)
    if name == "counts-once-nb":
        rows = CountVectorizer().fit_transform(rows)
    right = numpy.zeros(len(labels), dtype=int)
    for train, test in term["folds"]:
        right[test] = MODELS[name]().fit(rows[train], labels[train]).predict(rows[test]) == labels[test]
    return right


with open(sys.argv[2], encoding="utf-8") as file:
    terms = [right_answers(sys.argv[1], term) for term in json.load(file)]
report(
    versions={"scikit-learn": sklearn.__version__},
    right=numpy.concatenate(terms).tolist(),
    accuracy=100 * numpy.mean([right.mean() for right in terms]),
)
