# JupyterLab's terminal is a login shell, for which Debian's /etc/profile drops the image's PATH.
export PATH=/opt/jupyter/bin:/usr/local/go/bin:$PATH
