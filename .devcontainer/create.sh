# Sets the course up, and puts its kernel where VS Code looks for kernels.
set -eu
pathlab setup
mkdir -p ~/.local/share/jupyter
ln -sfn "$(pathlab exec -- printenv JUPYTER_PATH)/kernels" ~/.local/share/jupyter/kernels
