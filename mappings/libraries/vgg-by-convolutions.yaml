# For a library that computes VGG's first two dense layers as convolutions.
version: 1
always: [biases]
differences:
  - when: "head != 'base'"
    says: This library averages the classifier's results over an image, where torchvision averages the features before it.
    remedy: The two agree on images of 224 pixels a side.
