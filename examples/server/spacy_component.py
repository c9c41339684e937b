"""A spaCy pipeline component that gets its concepts from a running `cuikit serve`.

Usage: python examples/server/spacy_component.py [URL]
"""

import json
import os
import sys
import urllib.error
import urllib.request

import spacy
from spacy.language import Language
from spacy.tokens import Span
from spacy.util import filter_spans, minibatch

# The mention's whole record: name, confidence, negated, alternatives and so on.
Span.set_extension("cuikit", default=None, force=True)


@Language.factory("cuikit", default_config={"url": "http://127.0.0.1:8420"})
class Cuikit:
    """Puts every mention in `doc.spans["cuikit"]`, and those that overlap no other entity in `doc.ents`."""

    def __init__(self, nlp, name, url):
        self.url = url
        # The text goes straight to the server, whatever proxy the environment names.
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def __call__(self, doc):
        return next(self.pipe([doc]))

    def pipe(self, docs, batch_size=128):
        for batch in minibatch(docs, batch_size):
            for doc, record in zip(batch, self.annotate([{"text": doc.text} for doc in batch])):
                spans = [to_span(doc, mention) for mention in record["mentions"]]
                doc.spans["cuikit"] = spans
                doc.ents = filter_spans([*doc.ents, *spans])
                yield doc

    def annotate(self, documents):
        headers = {"Content-Type": "application/json"}
        if token := os.environ.get("CUIKIT_TOKEN"):
            headers["Authorization"] = f"Bearer {token}"
        request = urllib.request.Request(f"{self.url}/annotate", json.dumps(documents).encode(), headers)
        try:
            with self.opener.open(request) as response:
                return json.load(response)
        except urllib.error.HTTPError as error:
            raise RuntimeError(json.load(error)["error"]["message"]) from error


def to_span(doc, mention):
    # cuikit's offsets count code points, as Python's do.
    label = next(iter(mention["semanticTypes"]), "CONCEPT")
    span = doc.char_span(mention["start"], mention["end"], label, mention["concept"], alignment_mode="expand")
    span._.cuikit = mention
    return span


if __name__ == "__main__":
    nlp = spacy.blank("en")
    nlp.add_pipe("cuikit", config={"url": sys.argv[1]} if sys.argv[1:] else {})
    for doc in nlp.pipe(["No fever, only a cold.", "\N{FACE WITH MEDICAL MASK} Asthma is known."]):
        for entity in doc.ents:
            print(entity.text, entity.kb_id_, entity._.cuikit["name"], entity._.cuikit["negated"], sep="\t")
