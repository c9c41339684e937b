"""Annotates documents on Apache Spark, with one `cuikit annotate` process for each partition.

    spark-submit annotate.py abstracts/ annotated/ --kb mesh.db --to parquet

Other flags, such as --semantic-groups DISO, are passed to `cuikit annotate`.
"""

import argparse
import json
import os
import subprocess
import tempfile
import threading
from collections import deque

from pyspark import SparkFiles, StorageLevel
from pyspark.sql import SparkSession
from pyspark.sql import functions as F
from pyspark.sql.types import StructType

SPAN = "start:int,end:int"
MENTION = f"""struct<{SPAN},text:string,concept:string,name:string,codes:array<string>,semanticTypes:array<string>,
    confidence:double,negated:boolean,alternatives:array<struct<concept:string,name:string,confidence:double>>,
    uncertain:boolean,historical:boolean,otherPerson:boolean,approximate:boolean,section:string,label:string,
    pieces:array<struct<{SPAN}>>,evidence:array<struct<kind:string,text:string,concept:string,weight:double>>>"""
# The columns that Parquet output gains. The first two replace any of the same name.
ADDED = {
    "text": "string",
    "mentions": f"array<{MENTION}>",
    "sections": f"array<struct<{SPAN},heading:string>>",
    "abbreviations": f"array<struct<short:struct<{SPAN}>,long:struct<{SPAN}>>>",
}
SHIPPED = ("kb", "model", "abbreviations")
# Below the length at which cuikit gives up on its whole input.
MAX_RECORD_BYTES = 128_000_000


def unsendable(record):
    """The fault of a record that would upset the count of lines, or end the process."""
    if len(record) > MAX_RECORD_BYTES:
        return {"error": "TOO_LARGE", "problem": f"The record is longer than {MAX_RECORD_BYTES} bytes."}
    if not record.lstrip().startswith(b"{") or b"\0" in record:
        return {"error": "BAD_RECORD", "problem": "The record is not a JSON object."}
    try:
        record.decode()
    except UnicodeDecodeError:
        return {"error": "ENCODING", "problem": "The bytes are not UTF-8 text."}
    return None


class Partition:
    """Feeds rows to a process, and pairs each with its answer or its fault."""

    def __init__(self, process):
        self.process = process
        self.waiting = deque()
        self.failure = None
        # cuikit names a bad record by its line or, if it could be read, by its number among the documents.
        self.faults = {}
        self.line = self.document = 0

    def feed(self, rows):
        try:
            with self.process.stdin as stdin:
                for row in rows:
                    record = row["_record"]
                    if not record.strip():
                        continue
                    fault = unsendable(record)
                    self.waiting.append((row, fault))
                    if fault is None:
                        stdin.write(record + b"\n")
        except BaseException as error:
            self.failure = error

    def results(self):
        for answer in self.process.stdout:
            if answer.startswith(b'{"error":'):
                fault = json.loads(answer)
                place = "line" if "line" in fault else "document"
                self.faults[place, fault[place]] = fault
                continue
            yield from self.rejected()
            self.line += 1
            self.document += 1
            yield (*self.waiting.popleft()[0], answer.decode().rstrip("\n"), None, None)

    def rejected(self):
        """The bad records at the head of the queue."""
        while self.waiting:
            row, fault = self.waiting[0]
            if fault is None:
                fault = self.faults.pop(("line", self.line + 1), None)
                if fault is None:
                    fault = self.faults.pop(("document", self.document + 1), None)
                    if fault is None:
                        return
                    self.document += 1
                self.line += 1
            self.waiting.popleft()
            yield (*row, None, fault["error"], fault["problem"])


def annotate_partition(rows, command, shipped):
    """Each row with three more values: its annotated record, or else the code and cause of its fault."""
    files = [part for flag, name in shipped.items() for part in (f"--{flag}", SparkFiles.get(name))]
    streaming = ["--from", "jsonl", "--to", "jsonl", "--jobs", "1", "--rejects", "-", "--out", "-"]
    with tempfile.TemporaryFile() as log:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": log}
        process = subprocess.Popen(command + files + streaming, **pipes)
        try:
            partition = Partition(process)
            feeder = threading.Thread(target=partition.feed, args=(rows,), daemon=True)
            feeder.start()
            yield from partition.results()
            if process.wait() != 0:
                log.seek(0)
                raise RuntimeError(f"cuikit ended with status {process.returncode}: {log.read().decode()[-2000:]}")
            feeder.join()
            if partition.failure:
                raise partition.failure
            yield from partition.rejected()
            if partition.waiting:
                raise RuntimeError(f"cuikit left {len(partition.waiting)} records unanswered.")
        finally:
            process.kill()


def read(spark, options):
    """The input, with each row's JSON in `_record` and its file in `_file`."""
    if options.source == "parquet":
        frame = spark.read.parquet(options.input)
        record = F.to_json(F.struct("*"))
    else:
        frame = spark.read.text(options.input)
        record = F.col("value")
    kept = ["*"] if options.source == options.to == "parquet" else []
    frame = frame.select(*kept, record.cast("binary").alias("_record"), F.input_file_name().alias("_file"))
    return frame.repartition(options.partitions) if options.partitions else frame


def typed(spark, documents, options):
    """The input's own columns, and the added ones."""
    if options.source == "jsonl":
        schema = StructType([field for field in spark.read.json(options.input).schema if field.name != "_corrupt_record"])
        fields = F.from_json(F.col("_record").cast("string"), schema)
        documents = documents.select(fields.alias("_fields"), "_annotated").select("_fields.*", "_annotated")
    documents = documents.drop("_record", "_file", "_error", "_problem", "text", "mentions")
    taken = {name.lower() for name in documents.columns}
    schema = ",".join(f"{name} {kind}" for name, kind in ADDED.items() if name not in taken)
    documents = documents.withColumn("_annotated", F.from_json("_annotated", schema))
    return documents.select("*", "_annotated.*").drop("_annotated")


def parse_options():
    formats = ("jsonl", "parquet")
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter, allow_abbrev=False)
    parser.add_argument("input", help="a file, folder or glob that Spark can read")
    parser.add_argument("output", help="a new folder; bad records go to _rejects within it")
    parser.add_argument("--kb", required=True, help="the knowledge base, which is sent to the executors")
    parser.add_argument("--model", help="a model, sent likewise")
    parser.add_argument("--abbreviations", help="a list of short forms, sent likewise")
    parser.add_argument("--from", dest="source", choices=formats, help="default: parquet for a .parquet path, else jsonl")
    parser.add_argument("--to", choices=formats, help="default: likewise")
    parser.add_argument("--partitions", type=int, help="cut the input into this many, as one large .gz file needs")
    parser.add_argument("--cuikit", default="cuikit", help="the command on the executors")
    options, flags = parser.parse_known_args()

    def format_of(path):
        return "parquet" if path.rstrip("/").lower().endswith(".parquet") else "jsonl"

    options.source = options.source or format_of(options.input)
    options.to = options.to or format_of(options.output)
    return options, flags


def main():
    options, flags = parse_options()
    spark = SparkSession.builder.appName("cuikit annotate").getOrCreate()
    paths = {flag: getattr(options, flag) for flag in SHIPPED if getattr(options, flag)}
    for path in paths.values():
        spark.sparkContext.addFile(path)
    shipped = {flag: os.path.basename(path) for flag, path in paths.items()}
    command = [options.cuikit, "annotate", *flags]

    source = read(spark, options)
    schema = StructType(list(source.schema)).add("_annotated", "string").add("_error", "string").add("_problem", "string")
    rows = source.rdd.mapPartitions(lambda rows: annotate_partition(rows, command, shipped))
    # Both outputs read the results, which are kept so that nothing is annotated twice.
    results = spark.createDataFrame(rows, schema, verifySchema=False).persist(StorageLevel.DISK_ONLY)

    documents = results.where("_error is null")
    if options.to == "parquet":
        typed(spark, documents, options).write.parquet(options.output)
    else:
        documents.select("_annotated").write.text(options.output)
    rejects = results.where("_error is not null")
    columns = ["_file as file", "_error as error", "_problem as problem", "cast(_record as string) as record"]
    folder = f"{options.output.rstrip('/')}/_rejects"
    rejects.selectExpr(*columns).write.json(folder)
    print(f"Annotated {documents.count()} documents. {rejects.count()} bad records are in {folder}.")
    spark.stop()


if __name__ == "__main__":
    main()
