from tests.notices.helpers import bot as bot
from tests.notices.helpers import push_service as push_service
from tests.notices.helpers import telegram as telegram
