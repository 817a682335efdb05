# The peers. spaCy's English model, which ERRANT needs, is not on PyPI.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
  - spacy-model-en_core_web_sm=3.8.0
  - pip:
      - ctranslate2==4.9.4
      - errant==3.0.2
      - torch==2.7.1 # The release that Emendo runs on.
      - transformers==5.27.1
