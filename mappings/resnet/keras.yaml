# For a ResNeXt or a wide ResNet, which keras-hub lacks.
version: 1
extends: libraries/keras
default: false
rules: {from: "{*}", to: "{*}"}
