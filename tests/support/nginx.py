"""The nginx block of docs/hosting.md, under a real nginx with TLS."""

import re
import shutil
import subprocess
from contextlib import contextmanager

from tests.support.prepared import ROOT
from tests.support.server import eventually, free_port

CERTIFICATE = "fullchain.pem"


@contextmanager
def nginx(folder, *, port, behind, changes=None):
    """It answers at https://localhost:`port`, with a certificate that it leaves in `folder`."""
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    request += f" -addext subjectAltName=DNS:localhost -keyout privkey.pem -out {CERTIFICATE}"
    subprocess.run(["openssl", *request.split()], cwd=folder, check=True, capture_output=True)
    block = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.DOTALL)[1]
    for documented, here in {
        "/etc/letsencrypt/live/korchma.example.org": str(folder),
        "korchma.example.org": "localhost",
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": f"127.0.0.1:{behind}",
        **(changes or {}),
    }.items():
        block = block.replace(documented, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}}\n"
        f"http {{ access_log off; {scratch}\n{block} }}"
    )
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually((folder / "pid").exists, "nginx's start")
            yield
        finally:
            process.terminate()
