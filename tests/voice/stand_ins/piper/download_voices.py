import json
import os
import sys
from pathlib import Path

_, _, folder, name = sys.argv
if "HUB" not in os.environ:
    sys.exit("urllib.error.URLError: <urlopen error Name or service not known>")
Path(folder).mkdir(parents=True, exist_ok=True)
Path(folder, f"{name}.onnx").write_text(os.environ["HUB"])
Path(folder, f"{name}.onnx.json").write_text(json.dumps({"espeak": {"voice": f"{name[:2]}-x"}}))
