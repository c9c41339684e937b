#!/bin/sh
# Installs the peers that the benchmark app races, into the folder given (default: ~/.cuikit-peers).
# It needs micromamba. WEKA comes from Debian, so that step needs apt-get and root.
set -eu
folder=${1:-"$HOME/.cuikit-peers"}

# spaCy imports click without depending on it.
micromamba create --yes --prefix "$folder" --override-channels --channel conda-forge \
  python=3.11 spacy click scikit-learn pyahocorasick r-ontologysimilarity

if [ -f /usr/share/java/weka.jar ] && command -v javac >/dev/null; then
  echo "WEKA is installed already."
elif [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
  apt-get update && apt-get install --yes weka default-jdk-headless
else
  echo "For WEKA, install Debian's weka and default-jdk-headless, or a JDK and set CUIKIT_WEKA to weka.jar."
fi
echo "Pass --peers $folder to the benchmark app, or set CUIKIT_PEERS."
