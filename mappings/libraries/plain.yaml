# For a family that none of a framework's libraries has: the canonical names, in that framework's conventions.
version: 1
default: true
expresses_all: false
builder: none
config: {fixed: null}
ties: false  # the second name might be a transposed copy
habits: {mirrors: hf}
