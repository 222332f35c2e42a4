# A public subnet with IPv6.
apiVersion: plinth.dev/v1
kind: AwsSubnet
metadata:
  name: public-a
spec:
  region: eu-west-1
  vpcId: vpc-0a1b2c3d4e5f60718
  availabilityZone: eu-west-1a
  cidrBlock: 10.0.0.0/24
  mapPublicIpOnLaunch: true
  ipv6CidrBlock: 2001:db8:1234:1a00::/64
  assignIpv6AddressOnCreation: true
  enableDns64: true
  privateDnsHostnameTypeOnLaunch: resource-name
  enableResourceNameDnsARecordOnLaunch: true
  enableResourceNameDnsAaaaRecordOnLaunch: true
  routes:
    - {destinationCidrBlock: 0.0.0.0/0, targetType: internet_gateway, targetId: igw-0a1b2c3d4e5f60718}
    - {destinationIpv6CidrBlock: "::/0", targetType: internet_gateway, targetId: igw-0a1b2c3d4e5f60718}
    - {destinationPrefixListId: pl-0a1b2c3d4e5f60718, targetType: transit_gateway, targetId: tgw-0a1b2c3d4e5f60718}
  tags:
    # Where a cluster puts its public load balancers.
    kubernetes.io/role/elb: "1"
