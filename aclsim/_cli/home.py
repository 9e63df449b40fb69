"""`aclsim home`"""

from argparse import Namespace
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent / "_toolkit"


def main(_: Namespace) -> int:
    print(ROOT)
    return 0
