"""What the Python peers share: the cost of their own process, and their one line of output."""
import json
import resource
import sys
import time


def report(**results):
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    print(json.dumps({"cpuSeconds": time.process_time(), "peakMegabytes": megabytes, **results}))
