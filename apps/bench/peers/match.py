"""Finds a list of terms in documents. Usage: match.py spacy|ahocorasick TERMS.txt DOCUMENTS.jsonl"""
import json
import sys
import time
from importlib.metadata import version

from cost import report


def phrase_matcher(terms):
    import spacy
    from spacy.matcher import PhraseMatcher

    nlp = spacy.blank("en")
    matcher = PhraseMatcher(nlp.vocab, attr="LOWER")
    matcher.add("TERM", list(nlp.tokenizer.pipe(terms)))
    return lambda texts: sum(len(matcher(doc)) for doc in nlp.tokenizer.pipe(texts))


def aho_corasick(terms):
    import ahocorasick

    automaton = ahocorasick.Automaton()
    for term in terms:
        automaton.add_word(term.lower(), len(term))
    automaton.make_automaton()

    def whole_words(text):
        padded = f" {text.lower()} "
        return sum(not (padded[end - size].isalnum() or padded[end + 1].isalnum()) for end, size in automaton.iter(padded))

    return lambda texts: sum(map(whole_words, texts))


name, terms_path, documents_path = sys.argv[1:]
with open(terms_path, encoding="utf-8") as file:
    count_matches = (phrase_matcher if name == "spacy" else aho_corasick)(file.read().splitlines())
ready = time.process_time()
with open(documents_path, encoding="utf-8") as file:
    texts = [json.loads(line)["text"] for line in file]
start = time.process_time()
matches = count_matches(texts)
package = "spacy" if name == "spacy" else "pyahocorasick"
report(matchSeconds=time.process_time() - start, setUpSeconds=ready, matches=matches, versions={package: version(package)})
