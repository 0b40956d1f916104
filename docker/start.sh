#!/bin/sh
# The image's usual command.
if ! findmnt --noheadings --output TARGET --target "$PATHLAB_DIR" | grep -qvx /; then
	echo "Your work will be lost with this container. To keep it, stop now and add this to \`docker run\`: -v pathlab:$HOME" >&2
fi
exec pathlab --ip=0.0.0.0 --port=8888 --no-browser
