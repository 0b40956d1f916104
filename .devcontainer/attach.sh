# Starts JupyterLab, or gives its address if an earlier attach has started it.
if python /usr/local/lib/pathlab/health.py 2>/dev/null; then
	exec pathlab exec -- jupyter server list
fi
exec pathlab --no-browser --port 8888
