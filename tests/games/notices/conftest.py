from tests.games.notices.helpers import bot as bot
from tests.games.notices.helpers import push_service as push_service
from tests.games.notices.helpers import telegram as telegram
