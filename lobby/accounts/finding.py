from lobby.accounts.models import member_named

__all__ = ["member_named"]
