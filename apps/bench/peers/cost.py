"""What the Python peers share: the cost of their own process, and their one line of output."""
import json
import re
import resource
import time
from pathlib import Path


def peak_megabytes():
    # On Linux a child's ru_maxrss starts from its parent's size. On macOS it is in bytes.
    status = Path("/proc/self/status")
    if status.exists():
        return int(re.search(r"VmHWM:\s*(\d+)", status.read_text())[1]) / 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def report(**results):
    print(json.dumps({"cpuSeconds": time.process_time(), "peakMegabytes": peak_megabytes(), **results}))
