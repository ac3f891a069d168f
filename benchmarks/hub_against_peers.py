"""Serves small random models from a mock hub on the loopback address, to Graphveil and to the hub's own clients.

Each side must accept what the other downloaded, and give the same vectors.
"""

import hashlib
import json
import os
import ssl
import subprocess
import sys
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from harness import CLI, print_header, print_row
from safetensors.torch import save_file
from sentence_transformers import SentenceTransformer
from transformers import BertConfig, BertModel, BertTokenizerFast

WORDS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "fever", "Fever", "cough", "Cough", "##ing", "query", ":"]
TEXTS = ["Fever", "fever coughing", "Cough", "Coughing fever"]
WIDTH = 8
COMMIT = "a" * 40
RESOLVED = f"/resolve/{COMMIT}"
# For each model: changes to its files, and the width of a Dense layer with a residual.
MODELS: dict[str, tuple[dict[str, dict[str, Any]], int]] = {
    "plain": ({}, 0),
    "prompt": ({"config_sentence_transformers.json": {"prompts": {"q": "query: "}, "default_prompt_name": "q"}}, 0),
    "truncated": ({"config_sentence_transformers.json": {"truncate_dim": 5}}, 0),
    "residual": ({}, WIDTH),
    "projected-residual": ({}, 6),
    "lowered": ({"sentence_bert_config.json": {"do_lower_case": True}}, 0),
    "general-tokeniser": (
        {"tokenizer_config.json": {"tokenizer_class": "PreTrainedTokenizerFast", "do_lower_case": True}},
        0,
    ),
}


def write_model(folder: Path, changes: dict[str, dict[str, Any]], dense: int) -> None:
    sizes = {"hidden_size": WIDTH, "intermediate_size": WIDTH, "num_hidden_layers": 1, "num_attention_heads": 2}
    BertModel(BertConfig(vocab_size=len(WORDS), initializer_range=0.5, **sizes)).save_pretrained(folder)
    BertTokenizerFast({word: place for place, word in enumerate(WORDS)}, do_lower_case=False).save_pretrained(folder)
    modules = {"": "Transformer", "1_Pooling": "Pooling", **({"2_Dense": "Dense"} if dense else {})}
    files: dict[str, Any] = {
        "modules.json": [
            {"idx": place, "name": str(place), "path": path, "type": f"sentence_transformers.models.{kind}"}
            for place, (path, kind) in enumerate(modules.items())
        ],
        "1_Pooling/config.json": {"word_embedding_dimension": WIDTH, "pooling_mode_mean_tokens": True},
        "tokenizer_config.json": json.loads((folder / "tokenizer_config.json").read_text()),
    }
    if dense:
        files["2_Dense/config.json"] = {"in_features": WIDTH, "out_features": dense, "use_residual": True}
    for name, values in changes.items():
        files[name] = files.get(name, {}) | values
    for name, values in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(json.dumps(values))
    if dense:
        weights = {"linear.weight": torch.randn(dense, WIDTH), "linear.bias": torch.randn(dense)}
        weights |= {} if dense == WIDTH else {"residual.weight": torch.randn(dense, WIDTH)}
        save_file(weights, folder / "2_Dense/model.safetensors")


def serve(root: Path) -> str:
    """Over TLS, with a certificate that only SSL_CERT_FILE makes trusted."""

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self) -> bytes:
            path = (
                root
                / "models"
                / self.path.removeprefix("/org/").replace("/resolve/main", "").replace(RESOLVED, "").lstrip("/")
            )
            body = path.read_bytes() if path.is_file() else b""
            self.send_response_only(200 if body else 404)
            headers = {"X-Repo-Commit": COMMIT, "ETag": f'"{hashlib.sha256(body).hexdigest()}"'}
            headers |= {"Content-Length": str(len(body))} | ({} if body else {"X-Error-Code": "EntryNotFound"})
            for key, value in headers.items():
                self.send_header(key, value)
            self.end_headers()
            return body

        def do_GET(self) -> None:
            self.wfile.write(self.do_HEAD())

    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=mock -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-keyout", "key", "-out", "cert"], cwd=root, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(root / "cert", root / "key")
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"https://127.0.0.1:{server.server_port}"


def our_vectors(root: Path, environment: dict[str, str], *options: str) -> pd.DataFrame | None:
    """A patient with one text gets its vector from PHINE's first stage. None if the command fails."""
    words = [str(CLI), "run", "--records", "records", "--sensitive", "GENDER", "--method", "knn-hn", "--out", "out"]
    if subprocess.run([*words, *options], cwd=root, env=environment, capture_output=True).returncode != 0:
        return None
    return pd.read_csv(root / "out/embedding.csv", index_col="id").head(len(TEXTS))


def main() -> int:
    torch.manual_seed(0)
    misses = 0
    with tempfile.TemporaryDirectory() as place:
        root = Path(place)
        (root / "records").mkdir()
        people = pd.DataFrame({"PATIENT": range(40), "GENDER": ["F"] * 20 + ["M"] * 20, "DESCRIPTION": TEXTS * 10})
        for table in ("patients", "conditions"):
            people.to_csv(root / f"records/{table}.csv", index=False)
        kept = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}
        untrusting = kept | {"HF_HOME": place, "XDG_CACHE_HOME": place, "HF_ENDPOINT": serve(root)}
        environment = untrusting | {"SSL_CERT_FILE": str(root / "cert")}
        print_header("Model", "Partial cache refused", "Untrusted server refused", "Largest difference")
        for name, (changes, dense) in MODELS.items():
            write_model(root / "models" / name, changes, dense)
            fetch = f"import huggingface_hub as h; h.hf_hub_download('org/{name}', 'config.json')"
            fetch += f"; h.hf_hub_download('org/{name}', 'model.safetensors')"
            subprocess.run([sys.executable, "-c", fetch], env=environment, check=True, capture_output=True)
            encoder = ["--encoder", f"org/{name}"]
            refusals = [our_vectors(root, untrusting, *encoder, *more) is None for more in ([], ["--download"])]
            ours = our_vectors(root, environment, *encoder, "--download")
            peer = SentenceTransformer(f"org/{name}", cache_folder=str(root / "hub"), local_files_only=True)
            difference = float(np.abs(np.asarray(ours) - peer.encode(TEXTS)).max())
            misses += not all(refusals) or difference > 1e-3
            print_row(name, *map(str, refusals), f"{difference:.1e}")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
