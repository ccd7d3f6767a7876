"""Letting in someone far away, through one of Cloudflare's quick tunnels.

A visitor's requests come from `cloudflared` on this machine, with whatever headers the visitor likes. So they
have a port and an application of their own, which has only the routes that joining needs: see
`http/visitors.py`. Every path there begins with the key of an invitation.

    sharing.py      opens and closes the tunnel, and tells the terminal and the tables what becomes of it
    invitations.py  which key opens which tables
    cloudflared.py  finds the program, runs it, and learns its address
    watchdog.py     stops the program when Cluck ends, even if Cluck is killed
"""
