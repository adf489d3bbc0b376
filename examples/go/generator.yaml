generatorName: go
outputDir: parlor
additionalProperties:
  packageName: parlor
  withGoMod: false
globalProperties:
  apiDocs: false
  apiTests: false
  modelDocs: false
