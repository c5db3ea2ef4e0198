version: 1
library: flowvision
framework: of
default: true
folder: {weights: .}
