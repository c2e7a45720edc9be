"""What every command needs of the shell: streams, files, wildcards, ports and a progress bar."""
